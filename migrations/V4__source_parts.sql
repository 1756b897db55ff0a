-- More parts of a citation. The program fills them at its next start.
alter table source
  add column editor text,
  add column translator text,
  add column last_year integer,
  add column series text,
  add column edition text,
  add column genre text;
