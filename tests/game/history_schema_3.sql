-- A history of schema 3. Every later release must open it, so never edit this file.
PRAGMA application_id = 1114597228;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE human_words (
    round_id INTEGER NOT NULL REFERENCES rounds (id),
    word TEXT NOT NULL,
    points INTEGER NOT NULL,
    shared INTEGER NOT NULL,
    PRIMARY KEY (round_id, word)
) WITHOUT ROWID;
INSERT INTO "human_words" VALUES(1,'cat',1,0);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    finished_at TEXT NOT NULL, -- ISO 8601, in UTC
    board TEXT NOT NULL, -- Board.compact
    row_count INTEGER NOT NULL,
    column_count INTEGER NOT NULL,
    seconds INTEGER NOT NULL, -- the set length; 0 is untimed
    level TEXT NOT NULL,
    rules TEXT NOT NULL,
    min_length INTEGER NOT NULL,
    human_score INTEGER NOT NULL,
    computer_score INTEGER NOT NULL,
    maximum INTEGER NOT NULL,
    share_command TEXT NOT NULL
, outcome TEXT, goal TEXT, goal_share REAL, hints_used INTEGER, even_pace REAL, daily TEXT, language TEXT DEFAULT 'en', token TEXT, moves TEXT, earlier_day TEXT);
INSERT INTO "rounds" VALUES(1,'2026-12-29T06:45:52+00:00','ca/ts',2,2,0,'medium','standard',3,1,2,9,'boggle play --board ca/ts --seconds 0','loss','all',1.11111111111111104943e-01,0,10.0,NULL,'en','ad91c25dd20847f8a3edf9f684ddefa2','{"found": ["cat"], "revealed": [], "hints_used": 0, "hinted": null}',NULL);
INSERT INTO "rounds" VALUES(2,'2026-12-29T06:45:54+00:00','ovxt/hsoe/aned/gsnn',4,4,60,'solo','standard',3,0,0,261,'boggle play --board ovxt/hsoe/aned/gsnn --solo',NULL,'all',0.0,0,NULL,'2026-12-29','en',NULL,NULL,NULL);
CREATE TABLE unfinished (
    id INTEGER PRIMARY KEY, -- grows with each save
    token TEXT NOT NULL UNIQUE, -- the same for all saves of one round
    board TEXT NOT NULL,
    daily TEXT,
    arguments TEXT NOT NULL, -- JSON
    moves TEXT NOT NULL, -- JSON
    elapsed REAL NOT NULL
, earlier_day TEXT, own_words TEXT);
CREATE UNIQUE INDEX one_round_a_day ON rounds (daily, language);
CREATE UNIQUE INDEX one_round_a_token ON rounds (token);
COMMIT;
