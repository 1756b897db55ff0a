-- Facts about the archive itself, such as its identity and which bundled data it holds.
create table setting (
  name  text primary key,
  value text not null
);
insert into setting values ('archive', gen_random_uuid()::text);

create table place (
  slug          text primary key,
  name          text not null,
  kind          text not null,
  code          text,
  parents       text[] not null,
  aliases       text[] not null,
  needs_context boolean not null,
  -- Near the middle, for maps.
  latitude      double precision,
  longitude     double precision,
  -- Here and in game and source: the columns that a curator has set, which imports leave alone.
  edited        text[] not null
);

create table game_type (
  slug        text primary key,
  name        text not null,
  description text not null,
  parents     text[] not null,
  aliases     text[] not null
);

create table game (
  slug         text primary key,
  name         text not null,
  native_name  text,
  aliases      text[] not null,
  types        text[] not null,
  dlp_id       integer unique,
  description  text,
  described_by text,
  -- What reference works say of the game, apart from any evidence held here.
  origin       text,
  origin_place text references place,
  from_year    integer,
  to_year      integer,
  reference    text,
  -- Here and in source: out of public view until a published record links to it.
  draft        boolean not null,
  -- A merged row stays, so that old addresses, revisions and files still lead somewhere.
  merged_into  text references game deferrable,
  edited       text[] not null
);
create index on game (slug) where draft;

-- What the Digital Ludeme Project's database says of a game, its written rulesets included.
create table dlp_game (
  game_slug text primary key references game,
  document  jsonb not null
);

create table source (
  id          text primary key,
  -- Of the citation with case and spacing folded, so that one work is one source.
  fingerprint text not null unique,
  citation    text not null,
  kind        text not null,
  author      text,
  year        integer,
  title       text,
  container   text,
  volume      text,
  pages       text,
  city        text,
  publisher   text,
  collection  text,
  box         text,
  object      text,
  url         text,
  note        text,
  draft       boolean not null,
  merged_into text references source deferrable,
  edited      text[] not null,
  -- Of its citations before they were corrected.
  former_fingerprints text[] not null
);
create index on source (id) where draft;

-- Every state of every game, source and place: the row as JSON. The trigger below writes it.
create table entry_revision (
  id       bigint generated always as identity primary key,
  kind     text not null,
  key      text not null,
  revision integer not null,
  document jsonb not null,
  sha256   text not null,
  author   text not null,
  reason   text not null,
  made_at  timestamptz not null,
  unique (kind, key, revision)
);

create function checksum(text) returns text language sql stable
  as $$ select encode(sha256(convert_to($1, 'UTF8')), 'hex') $$;

create function keep_revision() returns trigger language plpgsql as $$
declare
  state jsonb := to_jsonb(new);
begin
  if tg_op = 'INSERT' or state <> to_jsonb(old) then
    insert into entry_revision (kind, key, revision, document, sha256, author, reason, made_at)
    select tg_table_name, state ->> tg_argv[0], coalesce(max(revision), 0) + 1, state, checksum(state::text),
      coalesce(nullif(current_setting('tabularium.author', true), ''), current_user),
      coalesce(nullif(current_setting('tabularium.reason', true), ''), 'Changed in the database'), clock_timestamp()
    from entry_revision where kind = tg_table_name::text collate "default" and key = state ->> tg_argv[0];
  end if;
  return null;
end $$;

create trigger keep after insert or update on game for each row execute function keep_revision('slug');
create trigger keep after insert or update on source for each row execute function keep_revision('id');
create trigger keep after insert or update on place for each row execute function keep_revision('slug');

-- A record is one JSON document, so that a revision is an exact copy of it.
create table evidence (
  id       text primary key,
  revision integer not null,
  document jsonb not null
);
create index on evidence ((document -> 'diary' ->> 'name')) where document -> 'diary' is not null;

create table evidence_revision (
  id          bigint generated always as identity primary key,
  evidence_id text not null references evidence,
  revision    integer not null,
  document    jsonb not null,
  sha256      text not null,
  author      text not null,
  reason      text not null,
  made_at     timestamptz not null,
  unique (evidence_id, revision)
);

-- A record's text exactly as a file gave it.
create table evidence_origin (
  id          bigint generated always as identity primary key,
  evidence_id text not null references evidence,
  file_name   text not null,
  file_sha256 text not null,
  format      text not null,
  line        integer not null,
  text        text not null,
  sha256      text not null,
  received_at timestamptz not null
);
create index on evidence_origin (evidence_id);

-- The document's links again, for joins and so that none can dangle.
create table evidence_game (
  evidence_id text not null references evidence,
  game_slug   text not null references game,
  primary key (evidence_id, game_slug)
);
create index on evidence_game (game_slug);

create table evidence_place (
  evidence_id text not null references evidence,
  place_slug  text not null references place,
  primary key (evidence_id, place_slug)
);
create index on evidence_place (place_slug);

create table evidence_source (
  evidence_id text not null references evidence,
  source_id   text not null references source,
  primary key (evidence_id, source_id)
);
create index on evidence_source (source_id);

-- Rows are never changed: a link to a version keeps its rules for good.
create table ruleset_version (
  id           bigint generated always as identity primary key,
  ruleset_id   text not null,
  version      integer not null,
  name         text not null,
  game_slug    text not null references game,
  yaml         text not null,
  sha256       text not null,
  author       text not null,
  reason       text not null,
  published_at timestamptz not null,
  unique (ruleset_id, version)
);

-- A ruleset that a curator is trying out. Only its random id leads to it.
create table ruleset_trial (
  id       text primary key,
  yaml     text not null,
  author   text not null,
  saved_at timestamptz not null
);

-- Files are kept in parts, so that none is ever held in memory whole.
create table stored_file (
  sha256    text primary key,
  extension text not null,
  size      bigint not null
);
create table stored_part (
  sha256 text not null references stored_file,
  number integer not null,
  bytes  bytea not null,
  primary key (sha256, number)
);
alter table stored_part alter column bytes set storage external;

-- The copies of a scanned image that a browser is shown.
create table scan_rendition (
  original  text primary key references stored_file,
  reading   text not null references stored_file,
  thumbnail text not null references stored_file
);

create table account (
  name          text primary key,
  role          text not null,
  password_hash text not null,
  disabled      boolean not null
);
create unique index on account (lower(name));

create table login_session (
  token_sha256 text primary key,
  account      text not null references account,
  expires_at   timestamptz not null
);

-- The last transaction that changed each thing. The search index follows this by snapshot, not by
-- sequence number, so that it misses nothing when transactions commit out of order.
create table change_log (
  subject        text not null,
  key            text not null,
  transaction_id xid8 not null,
  primary key (subject, key)
);
create index on change_log (transaction_id);

create function log_change() returns trigger language plpgsql as $$
begin
  insert into change_log
  values (tg_argv[0], to_jsonb(coalesce(new, old)) ->> tg_argv[1], pg_current_xact_id())
  on conflict (subject, key) do update set transaction_id = excluded.transaction_id;
  return null;
end $$;

-- An import adds records in batches, and one statement for a batch is much the quicker.
create function log_new_evidence() returns trigger language plpgsql as $$
begin
  insert into change_log select 'evidence', id, pg_current_xact_id() from added
  on conflict (subject, key) do update set transaction_id = excluded.transaction_id;
  return null;
end $$;

create trigger log_new after insert on evidence referencing new table as added
  for each statement execute function log_new_evidence();
create trigger log after update or delete on evidence
  for each row execute function log_change('evidence', 'id');
create trigger log after update on game
  for each row execute function log_change('game', 'slug');
create trigger log after insert on ruleset_version
  for each row execute function log_change('game', 'game_slug');
create trigger log after update on source
  for each row execute function log_change('source', 'id');
create trigger log after insert or update on place
  for each row execute function log_change('vocabulary', 'slug');
create trigger log after update on game_type
  for each row execute function log_change('vocabulary', 'slug');

create trigger log_merge after update on game for each row
  when (old.merged_into is distinct from new.merged_into) execute function log_change('vocabulary', 'slug');
create trigger log_merge after update on source for each row
  when (old.merged_into is distinct from new.merged_into) execute function log_change('vocabulary', 'id');
