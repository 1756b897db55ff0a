-- A row that is imported again is known by its file, line and text, even if it would now get another id.
create index on evidence_origin (file_name, line);
