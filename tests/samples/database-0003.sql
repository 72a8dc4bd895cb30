BEGIN TRANSACTION;
CREATE TABLE actions (
	game VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "actions" VALUES('d72833cb53f88733359b845abda17071',0,'bury 7');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
	played_at DATETIME NOT NULL, changes INTEGER DEFAULT '0' NOT NULL, stage VARCHAR(8) DEFAULT 'playing' NOT NULL, code VARCHAR(16), clock INTEGER, deadline DOUBLE, free_talk BOOLEAN DEFAULT 1 NOT NULL, draw_lots BOOLEAN DEFAULT 0 NOT NULL, replay VARCHAR(32), hints BOOLEAN, 
	PRIMARY KEY (id), 
	FOREIGN KEY(island) REFERENCES islands (digest), 
	UNIQUE (rematch_of), 
	FOREIGN KEY(rematch_of) REFERENCES games (id)
);
INSERT INTO "games" VALUES('d72833cb53f88733359b845abda17071','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,2,NULL,'693568f3490bd12379917e2ffcbea5909772121228e682fe4f3e77851dc7791a','',NULL,'person','2026-12-25 12:04:04.450312','2026-12-25 12:04:04.450312',0,'playing',NULL,NULL,NULL,1,0,'40e76815c390fd81451221df128128a8',1);
CREATE TABLE islands (
	digest VARCHAR(64) NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "islands" VALUES('5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55','{"boats": ["b6", "l3", "t7", "s12", "k15", "b12"], "crossings": [{"ends": ["f3", "g5"], "fall": "f4", "kind": "jump"}, {"ends": ["g5", "i5"], "fall": "h7", "kind": "jump"}, {"ends": ["n4", "p4"], "fall": "o6", "kind": "jump"}, {"ends": ["j9", "l9"], "fall": "k9", "kind": "ford"}, {"ends": ["j7", "i9"], "fall": "i8", "kind": "jump"}, {"ends": ["l11", "n11"], "fall": "m11", "kind": "ford"}, {"ends": ["n11", "p11"], "fall": "o11", "kind": "ford"}, {"ends": ["q13", "p15"], "fall": "p14", "kind": "jump"}], "currents": ["e4 f4 g4 h5 g6 h7 h8 i8 j8 k9 k10 l10 m11 m12 n12 o13 o14 p14 q15 q16 r17", "m10 n10 o11 n12", "i15 j15 j16 k17 l17 m17 n17 o17"], "format": 1, "jetty": "i7", "launch": "h8", "mortar": "l8", "name": {"en": "The Skerry", "sv": "Sk\u00e4ret"}, "sites": [{"cell": "g2", "landmark": "gull", "name": {"en": "Gull Rock", "sv": "M\u00e5sberget"}}, {"cell": "q3", "landmark": "lookout", "name": {"en": "The Lookout", "sv": "Utkiken"}}, {"cell": "k6", "landmark": "palms", "name": {"en": "Palm Grove", "sv": "Palmdungen"}}, {"cell": "p8", "landmark": "turtle", "name": {"en": "The Turtle", "sv": "Sk\u00f6ldpaddan"}}, {"cell": "f8", "landmark": "pitfall", "name": {"en": "The Pitfall", "sv": "Fallgropen"}}, {"cell": "h12", "landmark": "crab", "name": {"en": "Crab Hole", "sv": "Krabbh\u00e5let"}}, {"cell": "e15", "landmark": "anchor", "name": {"en": "Anchor Cove", "sv": "Ankarviken"}}, {"cell": "o15", "landmark": "driftwood", "name": {"en": "Driftwood", "sv": "Drivveden"}}, {"cell": "k12", "landmark": "reeds", "name": {"en": "The Reeds", "sv": "Vassen"}}], "terrain": "~~~~~~~~~~~~~~~~~~~~~\n~~~~^...^~~~.^~^.~~~~\n~~~^.........^:^..#~~\n~~^^ooo..#....:....~~\n~~.....=.##..^:^...#~\n~....^=^............~\n~~.##.^=...^.##..##.~\n~~.#...===^...#..#..~\n~~...#....=.........~\n~~...#....====..##.#~\n~~......##..=.=.....~\n~....^^.#..#==..#..~~\n~~#..^......##=...#~~\n~~#...........==.~~~~\n~~~#....==.#....=~~~~\n~~~...~~~=.#....=~~~~\n~~~~~~~~~~=====~~=~~~\n~~~~~~~~~~~~~~~~~~~~~", "waterfalls": ["g6"]}');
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
	token_hash VARCHAR(64), pass_hash VARCHAR(64), stand_in VARCHAR(8), rank VARCHAR(8), 
	PRIMARY KEY (game, seat), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "seats" VALUES('d72833cb53f88733359b845abda17071',0,'hook',NULL,'Greedy',2006653626398287,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('d72833cb53f88733359b845abda17071',1,'markisen','Åsa',NULL,NULL,0,'283ad886dfcb8eb035060eb62a8ef3387a89f17c6914f05b955acdf101f05950',NULL,NULL,'host');
INSERT INTO "seats" VALUES('d72833cb53f88733359b845abda17071',2,'tjo-pang','Bo',NULL,NULL,0,'b4aa2b59ba9d0e73620c32acb86b9d16e03583fe6c783164f88f10ff59e1ff84',NULL,NULL,NULL);
CREATE INDEX ix_games_awaits ON games (awaits);
CREATE UNIQUE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_deadline ON games (deadline);
CREATE UNIQUE INDEX ix_games_replay ON games (replay);
COMMIT;
