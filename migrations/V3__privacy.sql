-- Whether readers may see it. The program decides that as it saves a record, and every query asks this column.
alter table evidence add column published boolean not null default true;
alter table evidence_revision add column published boolean not null default true;
update evidence set published = false where document ?| '{draft, withdrawn}';
update evidence_revision set published = false where document ?| '{draft, withdrawn}';
alter table evidence alter column published drop default;
alter table evidence_revision alter column published drop default;

-- What is shown in place of a document that holds a value which its source marks private.
alter table evidence_revision add column redacted jsonb;

-- Whether only curators may see the text. Null until the program, at its next start, has looked for private values.
alter table evidence_origin add column withheld boolean default false;
update evidence_origin set withheld = null where format = 'Omeka S JSON-LD';
create index on evidence_origin (id) where withheld is null;
