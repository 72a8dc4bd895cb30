BEGIN TRANSACTION;
CREATE TABLE actions (
	game VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "actions" VALUES('6a857a4c101c47965dfa8c2676c34aee',0,'bury 7');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	island VARCHAR(64) NOT NULL, 
	rules_version INTEGER NOT NULL, 
	hit_faces INTEGER NOT NULL, 
	lethal BOOLEAN, 
	seed VARCHAR(64) NOT NULL, 
	contributions TEXT NOT NULL, 
	rematch_of VARCHAR(32), 
	awaits VARCHAR(8) NOT NULL, 
	started_at DATETIME NOT NULL, 
	played_at DATETIME NOT NULL, changes INTEGER DEFAULT '0' NOT NULL, stage VARCHAR(8) DEFAULT 'playing' NOT NULL, code VARCHAR(16), clock INTEGER, deadline DOUBLE, free_talk BOOLEAN DEFAULT 1 NOT NULL, draw_lots BOOLEAN DEFAULT 0 NOT NULL, replay VARCHAR(32), hints BOOLEAN, wound_turns INTEGER DEFAULT '3' NOT NULL, extra_turns INTEGER DEFAULT '5' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(island) REFERENCES islands (digest), 
	UNIQUE (rematch_of), 
	FOREIGN KEY(rematch_of) REFERENCES games (id)
);
INSERT INTO "games" VALUES('6a857a4c101c47965dfa8c2676c34aee','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,3,0,'d0b56655fc0a43ebc35d8600063ad0d38311da8f63ad28b48f20ad5c30c13328','',NULL,'person','2026-12-30 06:25:26.488672','2026-12-30 06:25:26.576512',1,'playing',NULL,NULL,NULL,1,0,'dbb193ba0784d82d9229c6d0c173a8ce',NULL,1,3);
CREATE TABLE islands (
	digest VARCHAR(64) NOT NULL, 
	content TEXT NOT NULL, file TEXT, used_at DATETIME, 
	PRIMARY KEY (digest)
);
INSERT INTO "islands" VALUES('5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55','{"boats": ["b6", "l3", "t7", "s12", "k15", "b12"], "crossings": [{"ends": ["f3", "g5"], "fall": "f4", "kind": "jump"}, {"ends": ["g5", "i5"], "fall": "h7", "kind": "jump"}, {"ends": ["n4", "p4"], "fall": "o6", "kind": "jump"}, {"ends": ["j9", "l9"], "fall": "k9", "kind": "ford"}, {"ends": ["j7", "i9"], "fall": "i8", "kind": "jump"}, {"ends": ["l11", "n11"], "fall": "m11", "kind": "ford"}, {"ends": ["n11", "p11"], "fall": "o11", "kind": "ford"}, {"ends": ["q13", "p15"], "fall": "p14", "kind": "jump"}], "currents": ["e4 f4 g4 h5 g6 h7 h8 i8 j8 k9 k10 l10 m11 m12 n12 o13 o14 p14 q15 q16 r17", "m10 n10 o11 n12", "i15 j15 j16 k17 l17 m17 n17 o17"], "format": 1, "jetty": "i7", "launch": "h8", "mortar": "l8", "name": {"en": "The Skerry", "sv": "Sk\u00e4ret"}, "sites": [{"cell": "g2", "landmark": "gull", "name": {"en": "Gull Rock", "sv": "M\u00e5sberget"}}, {"cell": "q3", "landmark": "lookout", "name": {"en": "The Lookout", "sv": "Utkiken"}}, {"cell": "k6", "landmark": "palms", "name": {"en": "Palm Grove", "sv": "Palmdungen"}}, {"cell": "p8", "landmark": "turtle", "name": {"en": "The Turtle", "sv": "Sk\u00f6ldpaddan"}}, {"cell": "f8", "landmark": "pitfall", "name": {"en": "The Pitfall", "sv": "Fallgropen"}}, {"cell": "h12", "landmark": "crab", "name": {"en": "Crab Hole", "sv": "Krabbh\u00e5let"}}, {"cell": "e15", "landmark": "anchor", "name": {"en": "Anchor Cove", "sv": "Ankarviken"}}, {"cell": "o15", "landmark": "driftwood", "name": {"en": "Driftwood", "sv": "Drivveden"}}, {"cell": "k12", "landmark": "reeds", "name": {"en": "The Reeds", "sv": "Vassen"}}], "terrain": "~~~~~~~~~~~~~~~~~~~~~\n~~~~^...^~~~.^~^.~~~~\n~~~^.........^:^..#~~\n~~^^ooo..#....:....~~\n~~.....=.##..^:^...#~\n~....^=^............~\n~~.##.^=...^.##..##.~\n~~.#...===^...#..#..~\n~~...#....=.........~\n~~...#....====..##.#~\n~~......##..=.=.....~\n~....^^.#..#==..#..~~\n~~#..^......##=...#~~\n~~#...........==.~~~~\n~~~#....==.#....=~~~~\n~~~...~~~=.#....=~~~~\n~~~~~~~~~~=====~~=~~~\n~~~~~~~~~~~~~~~~~~~~~", "waterfalls": ["g6"]}','format = 1
name = { sv = "Skäret", en = "The Skerry" }

terrain = """
~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
 ~ ~ ~ ~ ^ . . . ^ ~ ~ ~ . ^ ~ ^ . ~ ~ ~ ~
~ ~ ~ ^ . . . . . . . . . ^ : ^ . . # ~ ~
 ~ ~ ^ ^ o o o . . # . . . . : . . . . ~ ~
~ ~ . . . . . = . # # . . ^ : ^ . . . # ~
 ~ . . . . ^ = ^ . . . . . . . . . . . . ~
~ ~ . # # . ^ = . . . ^ . # # . . # # . ~
 ~ ~ . # . . . = = = ^ . . . # . . # . . ~
~ ~ . . . # . . . . = . . . . . . . . . ~
 ~ ~ . . . # . . . . = = = = . . # # . # ~
~ ~ . . . . . . # # . . = . = . . . . . ~
 ~ . . . . ^ ^ . # . . # = = . . # . . ~ ~
~ ~ # . . ^ . . . . . . # # = . . . # ~ ~
 ~ ~ # . . . . . . . . . . . = = . ~ ~ ~ ~
~ ~ ~ # . . . . = = . # . . . . = ~ ~ ~ ~
 ~ ~ ~ . . . ~ ~ ~ = . # . . . . = ~ ~ ~ ~
~ ~ ~ ~ ~ ~ ~ ~ ~ ~ = = = = = ~ ~ = ~ ~ ~
 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
"""

boats = ["b6", "l3", "t7", "s12", "k15", "b12"]
mortar = "l8"
jetty = "i7"
launch = "h8"

currents = [
  "e4 f4 g4 h5 g6 h7 h8 i8 j8 k9 k10 l10 m11 m12 n12 o13 o14 p14 q15 q16 r17",
  "m10 n10 o11 n12",
  "i15 j15 j16 k17 l17 m17 n17 o17",
]

waterfalls = ["g6"]

sites = [
  { cell = "g2", name = { sv = "Måsberget", en = "Gull Rock" }, landmark = "gull" },
  { cell = "q3", name = { sv = "Utkiken", en = "The Lookout" }, landmark = "lookout" },
  { cell = "k6", name = { sv = "Palmdungen", en = "Palm Grove" }, landmark = "palms" },
  { cell = "p8", name = { sv = "Sköldpaddan", en = "The Turtle" }, landmark = "turtle" },
  { cell = "f8", name = { sv = "Fallgropen", en = "The Pitfall" }, landmark = "pitfall" },
  { cell = "h12", name = { sv = "Krabbhålet", en = "Crab Hole" }, landmark = "crab" },
  { cell = "e15", name = { sv = "Ankarviken", en = "Anchor Cove" }, landmark = "anchor" },
  { cell = "o15", name = { sv = "Drivveden", en = "Driftwood" }, landmark = "driftwood" },
  { cell = "k12", name = { sv = "Vassen", en = "The Reeds" }, landmark = "reeds" },
]

crossings = [
  { kind = "jump", ends = ["f3", "g5"], fall = "f4" },
  { kind = "jump", ends = ["g5", "i5"], fall = "h7" },
  { kind = "jump", ends = ["n4", "p4"], fall = "o6" },
  { kind = "ford", ends = ["j9", "l9"], fall = "k9" },
  { kind = "jump", ends = ["j7", "i9"], fall = "i8" },
  { kind = "ford", ends = ["l11", "n11"], fall = "m11" },
  { kind = "ford", ends = ["n11", "p11"], fall = "o11" },
  { kind = "jump", ends = ["q13", "p15"], fall = "p14" },
]
','2026-12-30 06:25:26.489262');
CREATE TABLE remarks (
	game VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	who VARCHAR(16), 
	who_name TEXT, 
	whom VARCHAR(16), 
	whom_name TEXT, 
	text TEXT, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id)
);
CREATE TABLE seats (
	game VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	pirate VARCHAR(16) NOT NULL, 
	name TEXT, 
	bot TEXT, 
	bot_seed BIGINT, 
	auto BOOLEAN NOT NULL, 
	token_hash VARCHAR(64), pass_hash VARCHAR(64), stand_in VARCHAR(8), rank VARCHAR(8), request_hash VARCHAR(64), 
	PRIMARY KEY (game, seat), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "seats" VALUES('6a857a4c101c47965dfa8c2676c34aee',0,'hook','Åsa',NULL,NULL,0,'8e463e7c36dadf14a2c882744e5c6f6c66f66e018e171b640997c320121c439b',NULL,NULL,'host',NULL);
INSERT INTO "seats" VALUES('6a857a4c101c47965dfa8c2676c34aee',1,'markisen','Bo',NULL,NULL,0,'fc137c9b76d1ff32eaae962f92e43b9bfe139e6f9ace68777fb555a430698ef9',NULL,NULL,NULL,'f9629db223c04721c3278bd0da01b88dd8eb84ad38c7e508b3a0baafe1503c40');
CREATE INDEX ix_games_awaits ON games (awaits);
CREATE UNIQUE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_deadline ON games (deadline);
CREATE UNIQUE INDEX ix_games_replay ON games (replay);
COMMIT;
