BEGIN TRANSACTION;
CREATE TABLE actions (
	game VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "actions" VALUES('4b4ea5c3a5b28446a8a9d20c83dfac07',0,'bury 1');
INSERT INTO "actions" VALUES('4b4ea5c3a5b28446a8a9d20c83dfac07',1,'boat b6');
INSERT INTO "actions" VALUES('f88e0b2cce0d0a21cf43498b0281911a',0,'bury 4');
INSERT INTO "actions" VALUES('f88e0b2cce0d0a21cf43498b0281911a',1,'boat b6');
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
INSERT INTO "games" VALUES('4b4ea5c3a5b28446a8a9d20c83dfac07','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,2,NULL,'65a20d507a1ab2df8d038d891a4f249acc53ca860e315066832d45fe0ba75730','a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1',NULL,'nobody','2026-12-25 09:52:48.705354','2026-12-25 09:52:48.893717',8,'ended','TLP-VZT-TWW',86400,NULL,1,0,'a884e3262fe98c5f16cf1e1f8c75fa80');
INSERT INTO "games" VALUES('a4f9a781722527675f0f4ac771d31781','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,2,NULL,'c8201b57e943cbf8a68588ce19d3df40cc24335f9ad4b0aeb51ed7b15587e9d3','','4b4ea5c3a5b28446a8a9d20c83dfac07','person','2026-12-25 09:52:48.891968','2026-12-25 09:52:48.891968',0,'lobby','FMK-GXL-TXD',86400,NULL,1,0,'477c569e7baed49c8b35498e792fe6b9');
INSERT INTO "games" VALUES('f88e0b2cce0d0a21cf43498b0281911a','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,2,NULL,'0f0186a3f45e616095c313cf163261216d43c0bacb5056306808622e5029a3cc','',NULL,'person','2026-12-25 09:52:48.900326','2026-12-25 09:52:49.311975',10,'paused','WLF-JMC-MRN',300,NULL,0,0,'11b8374d3c998f7e6daf94dba3f7ae8f');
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
INSERT INTO "remarks" VALUES('4b4ea5c3a5b28446a8a9d20c83dfac07',1,'talk','markisen','Bo',NULL,NULL,'Tack för idag 🦜');
INSERT INTO "remarks" VALUES('4b4ea5c3a5b28446a8a9d20c83dfac07',2,'ended','hook','Åsa',NULL,NULL,NULL);
INSERT INTO "remarks" VALUES('4b4ea5c3a5b28446a8a9d20c83dfac07',3,'rematch','hook','Åsa',NULL,NULL,NULL);
INSERT INTO "remarks" VALUES('f88e0b2cce0d0a21cf43498b0281911a',1,'phrase','markisen','Bo','hook','Åsa','truce');
INSERT INTO "remarks" VALUES('f88e0b2cce0d0a21cf43498b0281911a',2,'paused','hook','Åsa',NULL,NULL,NULL);
INSERT INTO "remarks" VALUES('f88e0b2cce0d0a21cf43498b0281911a',3,'stood_in','hook','Åsa','tjo-pang','Cleo',NULL);
INSERT INTO "remarks" VALUES('f88e0b2cce0d0a21cf43498b0281911a',4,'reissued','hook','Åsa','markisen','Bo',NULL);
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
INSERT INTO "seats" VALUES('4b4ea5c3a5b28446a8a9d20c83dfac07',0,'hook','Åsa',NULL,NULL,1,'d765514172db13603968778cdce7673fac4a04e6317ec2277a13df3fa0affe17',NULL,NULL,'host');
INSERT INTO "seats" VALUES('4b4ea5c3a5b28446a8a9d20c83dfac07',1,'markisen','Bo',NULL,NULL,1,'7eeb74de452ca0f01ab1f9b2c9fa118ab48a925a3af7740062047af2e5282dfb',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('a4f9a781722527675f0f4ac771d31781',0,'markisen','Bo',NULL,NULL,1,'7eeb74de452ca0f01ab1f9b2c9fa118ab48a925a3af7740062047af2e5282dfb',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('a4f9a781722527675f0f4ac771d31781',1,'hook','Åsa',NULL,NULL,1,'d765514172db13603968778cdce7673fac4a04e6317ec2277a13df3fa0affe17',NULL,NULL,'host');
INSERT INTO "seats" VALUES('f88e0b2cce0d0a21cf43498b0281911a',0,'hook','Åsa',NULL,NULL,1,'ad0f7fce389d2349d69f5244667c4baafc3aef61a6bf714e601c12152c185cf4',NULL,NULL,'host');
INSERT INTO "seats" VALUES('f88e0b2cce0d0a21cf43498b0281911a',1,'markisen','Bo',NULL,NULL,1,NULL,'babead486321bd08a4337ae4aa17321d230fdcfcd4dde1b16228885187d1a6a7',NULL,NULL);
INSERT INTO "seats" VALUES('f88e0b2cce0d0a21cf43498b0281911a',2,'tjo-pang','Cleo',NULL,1361501210822411,1,'d64e9b5600a58885949bbeebdf3d67a2a8a6ef568e7698bb60ac8319f51ed1b1',NULL,'away',NULL);
INSERT INTO "seats" VALUES('f88e0b2cce0d0a21cf43498b0281911a',3,'svullo',NULL,'deckhand',5631385417220687,1,NULL,NULL,NULL,NULL);
CREATE INDEX ix_games_awaits ON games (awaits);
CREATE UNIQUE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_deadline ON games (deadline);
CREATE UNIQUE INDEX ix_games_replay ON games (replay);
COMMIT;
