-- A history as release 1.0 writes it. Every later release must open it, so never edit this file.
PRAGMA application_id = 1114597228;
PRAGMA user_version = 1;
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
);
CREATE TABLE human_words (
    round_id INTEGER NOT NULL REFERENCES rounds (id),
    word TEXT NOT NULL,
    points INTEGER NOT NULL,
    shared INTEGER NOT NULL,
    PRIMARY KEY (round_id, word)
) WITHOUT ROWID;
INSERT INTO rounds VALUES
    (1, '2026-03-01T12:00:00+00:00', 'atru/sean/niot/bden', 4, 4, 60, 'medium', 'standard', 3,
     11, 9, 683, 'boggle play --board atru/sean/niot/bden'),
    (2, '2026-03-02T12:00:00+00:00', 'pers/latg/sine/ters', 4, 4, 60, 'hard', 'standard', 3,
     5, 31, 3625, 'boggle play --board pers/latg/sine/ters --level hard'),
    (3, '2026-03-03T12:00:00+00:00', 'Qui/te', 2, 2, 0, 'easy', 'big', 4,
     0, 0, 5, 'boggle play --board Qui/te --rules big --seconds 0 --level easy');
INSERT INTO human_words VALUES
    (1, 'reinstate', 11, 0), (1, 'sea', 1, 1), (2, 'plating', 5, 0),
    (3, 'quiet', 2, 1), (3, 'quit', 1, 1), (3, 'quite', 2, 1);
