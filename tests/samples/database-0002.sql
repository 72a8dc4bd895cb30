BEGIN TRANSACTION;
CREATE TABLE actions (
	game VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "actions" VALUES('77e78545fd9d5281a1cbbd38d3158ce9',0,'bury 4');
INSERT INTO "actions" VALUES('77e78545fd9d5281a1cbbd38d3158ce9',1,'boat b6');
INSERT INTO "actions" VALUES('1ce078cbefca2c757489d74b36eba1b9',0,'bury 1');
INSERT INTO "actions" VALUES('1ce078cbefca2c757489d74b36eba1b9',1,'boat b6');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
	played_at DATETIME NOT NULL, changes INTEGER DEFAULT '0' NOT NULL, stage VARCHAR(8) DEFAULT 'playing' NOT NULL, code VARCHAR(16), clock INTEGER, deadline DOUBLE, free_talk BOOLEAN DEFAULT 1 NOT NULL, draw_lots BOOLEAN DEFAULT 0 NOT NULL, replay VARCHAR(32), 
	PRIMARY KEY (id), 
	FOREIGN KEY(island) REFERENCES islands (digest), 
	UNIQUE (rematch_of), 
	FOREIGN KEY(rematch_of) REFERENCES games (id)
);
INSERT INTO "games" VALUES('77e78545fd9d5281a1cbbd38d3158ce9','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,2,NULL,'06d742aab2228435bc3315d4191f0513643c458127740b1eaa01e1fe936e5544','a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1',NULL,'nobody','2026-12-25 09:53:36.599657','2026-12-25 09:53:36.696876',8,'ended','ZQF-SLZ-LXJ',86400,NULL,1,0,'cb7ee187757a593231290dd0d8593789');
INSERT INTO "games" VALUES('8cf11a4e7220159403e38a3cd2f8129e','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,2,NULL,'1ab18b700f47c1471b7e46ea48699908f6f1edbbebc76dd25e57032601724e5d','','77e78545fd9d5281a1cbbd38d3158ce9','person','2026-12-25 09:53:36.693245','2026-12-25 09:53:36.693245',0,'lobby','RPZ-BQQ-HRS',86400,NULL,1,0,'065db3d99376beac0a770b6ac71a1dd1');
INSERT INTO "games" VALUES('1ce078cbefca2c757489d74b36eba1b9','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,2,NULL,'d2493ef67d67428ac5c4837ef5d2a1ca96b5cb9c76a72d1db32aa8b772793baa','',NULL,'person','2026-12-25 09:53:36.704385','2026-12-25 09:53:36.995068',10,'paused','NKC-CXJ-SPN',300,NULL,0,0,'402765e1a015033671e751b3db95f39b');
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
INSERT INTO "remarks" VALUES('77e78545fd9d5281a1cbbd38d3158ce9',1,'talk','markisen','Bo',NULL,NULL,'Tack för idag 🦜');
INSERT INTO "remarks" VALUES('77e78545fd9d5281a1cbbd38d3158ce9',2,'ended','hook','Åsa',NULL,NULL,NULL);
INSERT INTO "remarks" VALUES('77e78545fd9d5281a1cbbd38d3158ce9',3,'rematch','hook','Åsa',NULL,NULL,NULL);
INSERT INTO "remarks" VALUES('1ce078cbefca2c757489d74b36eba1b9',1,'phrase','markisen','Bo','hook','Åsa','truce');
INSERT INTO "remarks" VALUES('1ce078cbefca2c757489d74b36eba1b9',2,'paused','hook','Åsa',NULL,NULL,NULL);
INSERT INTO "remarks" VALUES('1ce078cbefca2c757489d74b36eba1b9',3,'stood_in','hook','Åsa','tjo-pang','Cleo',NULL);
INSERT INTO "remarks" VALUES('1ce078cbefca2c757489d74b36eba1b9',4,'reissued','hook','Åsa','markisen','Bo',NULL);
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
INSERT INTO "seats" VALUES('77e78545fd9d5281a1cbbd38d3158ce9',0,'hook','Åsa',NULL,NULL,1,'953f16918528d1517eb57fed223dc72c6bd9c36f8b51a394f34bb740230deb8e',NULL,NULL,'host');
INSERT INTO "seats" VALUES('77e78545fd9d5281a1cbbd38d3158ce9',1,'markisen','Bo',NULL,NULL,1,'cfb8e79b53ea979014ae0b32806f902684a5196067812521e10512f1dc249fa2',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('8cf11a4e7220159403e38a3cd2f8129e',0,'markisen','Bo',NULL,NULL,1,'cfb8e79b53ea979014ae0b32806f902684a5196067812521e10512f1dc249fa2',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('8cf11a4e7220159403e38a3cd2f8129e',1,'hook','Åsa',NULL,NULL,1,'953f16918528d1517eb57fed223dc72c6bd9c36f8b51a394f34bb740230deb8e',NULL,NULL,'host');
INSERT INTO "seats" VALUES('1ce078cbefca2c757489d74b36eba1b9',0,'hook','Åsa',NULL,NULL,1,'41a749435810f62006a3d6e1ee8828937e17ff00292ca4378f1a73f40b8a7f79',NULL,NULL,'host');
INSERT INTO "seats" VALUES('1ce078cbefca2c757489d74b36eba1b9',1,'markisen','Bo',NULL,NULL,1,NULL,'b23126ffe146321b97aaf2147c0f6e54bf3796e3daa61fdab025d43e0fc90284',NULL,NULL);
INSERT INTO "seats" VALUES('1ce078cbefca2c757489d74b36eba1b9',2,'tjo-pang','Cleo',NULL,8124640774618291,1,'8fe6f9cc30e69f5a4cb0727ca8acee2ee51bcb7e5e20a4bfba28234a66ef3150',NULL,'away',NULL);
INSERT INTO "seats" VALUES('1ce078cbefca2c757489d74b36eba1b9',3,'svullo',NULL,'deckhand',6427433248505686,1,NULL,NULL,NULL,NULL);
CREATE INDEX ix_games_awaits ON games (awaits);
CREATE UNIQUE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_deadline ON games (deadline);
CREATE UNIQUE INDEX ix_games_replay ON games (replay);
COMMIT;
