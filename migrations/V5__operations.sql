-- One change to many things. What it did is in the revisions that name it.
create table operation (
  -- From no sequence, so that a preview, which is rolled back, leaves no gap.
  id          integer primary key,
  author      text not null,
  reason      text not null,
  made_at     timestamptz not null,
  -- Of a merge.
  merged_kind text,
  duplicate   text,
  survivor    text,
  undoes      integer references operation deferrable,
  -- A merge is taken back and made again when an earlier one that it rests on is undone.
  remade_as   integer references operation deferrable,
  -- What its curator should know, such as what could not be put back.
  remarks     text[] not null default '{}'
);

alter table evidence_revision add column operation integer references operation;
alter table entry_revision add column operation integer references operation;
create index on evidence_revision (operation) where operation is not null;
create index on entry_revision (operation) where operation is not null;

-- Earlier merges are known by the reason that all their revisions share. The duplicate's came first.
insert into operation (id, author, reason, made_at, merged_kind, duplicate, survivor, remarks)
select row_number() over (order by id), author, reason, made_at, kind, key, document ->> 'merged_into',
  '{"This merge is older than the record of operations, and was pieced together from the revisions that name it. An undo goes as far as they allow."}'
from entry_revision
where starts_with(reason, 'Merged the ' || kind || ' ' || key || ' into ' || (document ->> 'merged_into') || ': ');

update evidence_revision kept set operation = (
  select max(id) from operation o where (o.author, o.reason) = (kept.author, kept.reason) and o.made_at <= kept.made_at)
where reason in (select reason from operation);
update entry_revision kept set operation = (
  select max(id) from operation o where (o.author, o.reason) = (kept.author, kept.reason) and o.made_at <= kept.made_at)
where reason in (select reason from operation);

-- The program names its operation in this setting, for the length of a transaction.
alter table evidence_revision alter column operation
  set default cast(nullif(current_setting('tabularium.operation', true), '') as integer);
alter table entry_revision alter column operation
  set default cast(nullif(current_setting('tabularium.operation', true), '') as integer);

-- A game now shows the entry of one that is merged into it, and needs no copy.
delete from dlp_game copy using operation, dlp_game original
where merged_kind = 'game' and copy.game_slug = survivor and original.game_slug = duplicate and copy.document = original.document;

alter table place add column merged_into text references place deferrable;

-- The editor who gave a game its types. Null where a file did.
alter table game add column typed_by text;

-- One curator was named for both the description and the types, whichever they had changed. The history tells which.
select set_config('tabularium.author', 'Tabularium', true),
  set_config('tabularium.reason', 'Credited its types apart from its description, after an upgrade', true);
with change as (
  select key, author, revision,
    document -> 'types' is distinct from lag(document -> 'types') over earlier as typed,
    document -> 'description' is distinct from lag(document -> 'description') over earlier as described,
    operation is null as by_hand
  from entry_revision where kind = 'game' window earlier as (partition by key order by revision))
update game set
  typed_by = (select case when by_hand then author end from change where key = slug and typed order by revision desc limit 1),
  described_by = case when 'description' = any(edited) then coalesce(
    (select case when by_hand then author end from change where key = slug and described order by revision desc limit 1), described_by) end,
  edited = case when 'description' = any(edited) then edited else array_remove(edited, 'described_by') end || '{typed_by}'
where 'types' = any(edited);
