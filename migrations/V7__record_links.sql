-- Finds the records that link to one.
create index on evidence using gin ((document -> 'links') jsonb_path_ops) where document -> 'links' is not null;
