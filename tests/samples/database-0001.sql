BEGIN TRANSACTION;
CREATE TABLE actions (
	game VARCHAR(32) NOT NULL,
	number INTEGER NOT NULL,
	action TEXT NOT NULL,
	PRIMARY KEY (game, number),
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',0,'bury 5');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',1,'boat b12');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',2,'boat l3');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',3,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',4,'die 3');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',5,'go k4 l5 l6');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',6,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',7,'die 6');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',8,'go c12 d12 e11 e10 e9 e8');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',9,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',10,'die 1');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',11,'go m7');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',12,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',13,'die 3');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',14,'go f7 f8 g9');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',15,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',16,'die 1');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',17,'go l6');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',18,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',19,'die 5');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',20,'go h9 i9 j9 j10 k11');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',21,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',22,'die 4');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',23,'go m7 m8 m9 l9');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',24,'shoot 1');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',25,'hit');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',26,'rest');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',27,'wade j9');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',28,'die 4');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',29,'rest');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',30,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',31,'die 6');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',32,'go i9 h10 i10 j10 k11 k12');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',33,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',34,'die 1');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',35,'go k11');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',36,'push 1 k10');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',37,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',38,'die 2');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',39,'go j10 i10');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',40,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',41,'die 3');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',42,'go i9 h9 g9');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',43,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',44,'die 3');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',45,'go h9 g8 f8');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',46,'dig');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',47,'die 2');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',48,'float');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',49,'die 4');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',50,'dig');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',51,'die 4');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',52,'ashore');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',53,'die 6');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',54,'go o12 p11 o10 o9 n8 m8');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',55,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',56,'die 2');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',57,'go e8 e9');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',58,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',59,'die 6');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',60,'go n8 o9 n9 m9 l8 l9');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',61,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',62,'die 2');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',63,'go d10 d11');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',64,'wade j9');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',65,'die 5');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',66,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',67,'die 4');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',68,'go d10 c10 c11 b12');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',69,'walk');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',70,'die 1');
INSERT INTO "actions" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',71,'go j10');
INSERT INTO "actions" VALUES('915c902b988df721e5ee607beeb5ffca',0,'bury 3');
INSERT INTO "actions" VALUES('915c902b988df721e5ee607beeb5ffca',1,'boat k15');
INSERT INTO "actions" VALUES('915c902b988df721e5ee607beeb5ffca',2,'boat b6');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
	played_at DATETIME NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(island) REFERENCES islands (digest),
	UNIQUE (rematch_of),
	FOREIGN KEY(rematch_of) REFERENCES games (id)
);
INSERT INTO "games" VALUES('48c74bbc8eb59da1ae745e4b1bf04625','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,4,1,'d9b24b5823ecbbbbc91936321cea43a90ecd5badef718a7e3754afbe56c7563b','',NULL,'nobody','2026-12-25 06:05:06.199273','2026-12-25 06:05:06.741842');
INSERT INTO "games" VALUES('915c902b988df721e5ee607beeb5ffca','5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55',1,2,NULL,'9f16f29ddd438dd93bb6b546861c8daaa110cd0c5c42c48c6340a00337b6dfec','',NULL,'person','2026-12-25 06:05:06.785679','2026-12-25 06:05:06.866123');
CREATE TABLE islands (
	digest VARCHAR(64) NOT NULL,
	content TEXT NOT NULL,
	PRIMARY KEY (digest)
);
INSERT INTO "islands" VALUES('5576c8d5e196f52ae7ccdeac9f431a5d5a01667992eb3bad3e5252e8cb57ae55','{"boats": ["b6", "l3", "t7", "s12", "k15", "b12"], "crossings": [{"ends": ["f3", "g5"], "fall": "f4", "kind": "jump"}, {"ends": ["g5", "i5"], "fall": "h7", "kind": "jump"}, {"ends": ["n4", "p4"], "fall": "o6", "kind": "jump"}, {"ends": ["j9", "l9"], "fall": "k9", "kind": "ford"}, {"ends": ["j7", "i9"], "fall": "i8", "kind": "jump"}, {"ends": ["l11", "n11"], "fall": "m11", "kind": "ford"}, {"ends": ["n11", "p11"], "fall": "o11", "kind": "ford"}, {"ends": ["q13", "p15"], "fall": "p14", "kind": "jump"}], "currents": ["e4 f4 g4 h5 g6 h7 h8 i8 j8 k9 k10 l10 m11 m12 n12 o13 o14 p14 q15 q16 r17", "m10 n10 o11 n12", "i15 j15 j16 k17 l17 m17 n17 o17"], "format": 1, "jetty": "i7", "launch": "h8", "mortar": "l8", "name": {"en": "The Skerry", "sv": "Sk\u00e4ret"}, "sites": [{"cell": "g2", "landmark": "gull", "name": {"en": "Gull Rock", "sv": "M\u00e5sberget"}}, {"cell": "q3", "landmark": "lookout", "name": {"en": "The Lookout", "sv": "Utkiken"}}, {"cell": "k6", "landmark": "palms", "name": {"en": "Palm Grove", "sv": "Palmdungen"}}, {"cell": "p8", "landmark": "turtle", "name": {"en": "The Turtle", "sv": "Sk\u00f6ldpaddan"}}, {"cell": "f8", "landmark": "pitfall", "name": {"en": "The Pitfall", "sv": "Fallgropen"}}, {"cell": "h12", "landmark": "crab", "name": {"en": "Crab Hole", "sv": "Krabbh\u00e5let"}}, {"cell": "e15", "landmark": "anchor", "name": {"en": "Anchor Cove", "sv": "Ankarviken"}}, {"cell": "o15", "landmark": "driftwood", "name": {"en": "Driftwood", "sv": "Drivveden"}}, {"cell": "k12", "landmark": "reeds", "name": {"en": "The Reeds", "sv": "Vassen"}}], "terrain": "~~~~~~~~~~~~~~~~~~~~~\n~~~~^...^~~~.^~^.~~~~\n~~~^.........^:^..#~~\n~~^^ooo..#....:....~~\n~~.....=.##..^:^...#~\n~....^=^............~\n~~.##.^=...^.##..##.~\n~~.#...===^...#..#..~\n~~...#....=.........~\n~~...#....====..##.#~\n~~......##..=.=.....~\n~....^^.#..#==..#..~~\n~~#..^......##=...#~~\n~~#...........==.~~~~\n~~~#....==.#....=~~~~\n~~~...~~~=.#....=~~~~\n~~~~~~~~~~=====~~=~~~\n~~~~~~~~~~~~~~~~~~~~~", "waterfalls": ["g6"]}');
CREATE TABLE seats (
	game VARCHAR(32) NOT NULL,
	seat INTEGER NOT NULL,
	pirate VARCHAR(16) NOT NULL,
	name TEXT,
	bot TEXT,
	bot_seed BIGINT,
	auto BOOLEAN NOT NULL,
	token_hash VARCHAR(64),
	PRIMARY KEY (game, seat),
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "seats" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',0,'hook',NULL,'mate',5887292235114436,0,NULL);
INSERT INTO "seats" VALUES('48c74bbc8eb59da1ae745e4b1bf04625',1,'markisen','Skeppskatten','deckhand',4247033875688601,0,NULL);
INSERT INTO "seats" VALUES('915c902b988df721e5ee607beeb5ffca',0,'hook','Åsa',NULL,NULL,1,'16817e93ced711766034f4a2f2477537f8acc930544ae8f3a33185cb4cbd29fe');
INSERT INTO "seats" VALUES('915c902b988df721e5ee607beeb5ffca',1,'markisen',NULL,'mate',5918528496451151,0,NULL);
CREATE INDEX ix_games_awaits ON games (awaits);
COMMIT;
