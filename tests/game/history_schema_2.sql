-- A history as release 1.1 writes it. Every later release must open it, so never edit this file.
PRAGMA application_id = 1114597228;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE human_words (
    round_id INTEGER NOT NULL REFERENCES rounds (id),
    word TEXT NOT NULL,
    points INTEGER NOT NULL,
    shared INTEGER NOT NULL,
    PRIMARY KEY (round_id, word)
) WITHOUT ROWID;
INSERT INTO "human_words" VALUES(1,'sea',1,0);
INSERT INTO "human_words" VALUES(1,'stern',2,0);
INSERT INTO "human_words" VALUES(1,'tea',1,0);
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
, outcome TEXT, goal TEXT, goal_share REAL, hints_used INTEGER, even_pace REAL, daily TEXT);
INSERT INTO "rounds" VALUES(1,'2026-12-26T08:02:10+00:00','atru/sean/niot/bden',4,4,60,'solo','standard',3,4,0,331,'boggle play --board atru/sean/niot/bden --goal everyday --solo',NULL,'everyday',1.20845921450151057296e-02,3,2.23606797749979,NULL);
INSERT INTO "rounds" VALUES(2,'2026-12-26T08:02:11+00:00','hnsi/wtzt/aree/pobl',4,4,60,'adaptive','standard',3,0,3,307,'boggle play --board hnsi/wtzt/aree/pobl --level adaptive','loss','all',0.0,0,NULL,'2026-12-26');
INSERT INTO "rounds" VALUES(3,'2026-12-26T08:02:11+00:00','hnsi/wtzt/aree/pobl',4,4,60,'medium','standard',3,0,17,307,'boggle play --board hnsi/wtzt/aree/pobl','loss','all',0.0,0,NULL,NULL);
CREATE TABLE unfinished (
    id INTEGER PRIMARY KEY, -- grows with each save
    token TEXT NOT NULL UNIQUE, -- the same for all saves of one round
    board TEXT NOT NULL,
    daily TEXT,
    arguments TEXT NOT NULL, -- JSON
    moves TEXT NOT NULL, -- JSON
    elapsed REAL NOT NULL
);
INSERT INTO "unfinished" VALUES(4,'93080d5a221a446194515c3d874c13a2','ca/ts',NULL,'["--board", "ca/ts", "--seconds", "0"]','{"found": ["cat"], "revealed": [], "hints_used": 2, "hinted": "act"}',4.82619600006728433072e-03);
CREATE UNIQUE INDEX one_round_a_day ON rounds (daily);
COMMIT;
