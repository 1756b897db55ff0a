-- A curator's run of self-play. The document is what "rules compare --json" prints.
create table comparison (
  id                 bigint generated always as identity primary key,
  ruleset_version_id bigint not null references ruleset_version,
  document           text not null,
  sha256             text not null,
  author             text not null,
  finished_at        timestamptz not null
);
create index on comparison (ruleset_version_id);
