-- The key in server_keys was made for this sample, and has signed nothing.
BEGIN TRANSACTION;
CREATE TABLE actions (
	game VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "actions" VALUES('634bcac315cc99a7b4807cc3e597ff7e',0,'bury 7');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "games" VALUES('634bcac315cc99a7b4807cc3e597ff7e','1fcde5912d7358b60a524062b339b528bf1ad2a61db4e2081c3912e3442262d7',1,2,NULL,'770ec1e62c34537071c3649bd09b72d97b29d2a55439c9722b925f044458d25b','',NULL,'person','2026-12-31 11:03:05.429192','2026-12-31 11:03:05.429192',0,'playing',NULL,NULL,NULL,1,0,'cc1154db6e7ea3054862fde0a96516bf',NULL,3,5);
CREATE TABLE islands (
	digest VARCHAR(64) NOT NULL, 
	content TEXT NOT NULL, file TEXT, used_at DATETIME, 
	PRIMARY KEY (digest)
);
INSERT INTO "islands" VALUES('1fcde5912d7358b60a524062b339b528bf1ad2a61db4e2081c3912e3442262d7','{"boats": ["q3", "s4", "r6", "s8", "r10", "q12"], "crossings": [{"ends": ["g5", "i5"], "fall": "h7", "kind": "jump"}, {"ends": ["n4", "p4"], "fall": "o7", "kind": "jump"}, {"ends": ["j9", "l9"], "fall": "k9", "kind": "ford"}, {"ends": ["j7", "i9"], "fall": "i8", "kind": "jump"}, {"ends": ["l11", "n11"], "fall": "m11", "kind": "ford"}, {"ends": ["n11", "p11"], "fall": "o11", "kind": "ford"}], "currents": ["e4 f4 g4 h5 g6 h7 h8 i8 j8 k9 k10 l10 m11 m12 n12 o13 o14 p14 q15 p16 p17 o17 n17 m17 l17 k17 j16 i16 h16 h15 g14 f14", "m10 n10 o11 n12", "c7 c8 d9 d10 e11"], "format": 1, "jetty": "n14", "launch": "o14", "mortar": "l8", "name": {"en": "The Skerry", "sv": "Sk\u00e4ret"}, "sites": [{"cell": "h4", "landmark": "gull", "name": {"en": "Gull Rock", "sv": "M\u00e5sberget"}}, {"cell": "i12", "landmark": "lookout", "name": {"en": "The Lookout", "sv": "Utkiken"}}, {"cell": "j6", "landmark": "palms", "name": {"en": "Palm Grove", "sv": "Palmdungen"}}, {"cell": "k3", "landmark": "turtle", "name": {"en": "The Turtle", "sv": "Sk\u00f6ldpaddan"}}, {"cell": "f7", "landmark": "pitfall", "name": {"en": "The Pitfall", "sv": "Fallgropen"}}, {"cell": "k11", "landmark": "crab", "name": {"en": "Crab Hole", "sv": "Krabbh\u00e5let"}}, {"cell": "j14", "landmark": "anchor", "name": {"en": "Anchor Cove", "sv": "Ankarviken"}}, {"cell": "n15", "landmark": "driftwood", "name": {"en": "Driftwood", "sv": "Drivveden"}}, {"cell": "m13", "landmark": "reeds", "name": {"en": "The Reeds", "sv": "Vassen"}}], "terrain": "~~~~~~~~~~~~~~~~~~~~~\n~~~~^^^^^~~~^^~^~~~~~\n~~~^^^^......^:^.~~~~\n~~^^ooo...#...:....~~\n~~#^...=.....^:^...~~\n~~#..^=^.....:^...~~~\n~~=#..^=.....^....~~~\n~~=....===^..^.....~~\n~~~=#.....=.......~~~\n~~~=#.#...====....~~~\n~~~~=#.##...=.=...~~~\n~~~~~~.^....==...~~~~\n~~~~~~~.^.....=##~~~~\n~~~~~==.#.....==#~~~~\n~~~~~~~=.###....=~~~~\n~~~~~~~===#####=~~~~~\n~~~~~~~~~~======~~~~~\n~~~~~~~~~~~~~~~~~~~~~", "waterfalls": ["g6"]}',NULL,'2026-12-31 11:03:05.429899');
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
INSERT INTO "seats" VALUES('634bcac315cc99a7b4807cc3e597ff7e',0,'hook','Åsa',NULL,NULL,0,'1a554debcf85f883b736c18b4889b12263156fb512fb779afc0254d1af22386d',NULL,NULL,'host',NULL);
INSERT INTO "seats" VALUES('634bcac315cc99a7b4807cc3e597ff7e',1,'markisen','Bo',NULL,NULL,0,'4da3953e49b0906c83592e8b1b8ecec711a796e600c19ba4df9723b202a0c9e0',NULL,NULL,NULL,NULL);
CREATE TABLE server_keys (
	name VARCHAR(16) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "server_keys" VALUES('push','-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgVTIt6RDoU7F5K14s
V155fKEN+kc4qVuSOEkDWVUYydyhRANCAAT5qftkQFpqVvJtmKTgBY26aTvEAbDk
ZnGwQD3bt3pbwrcY9ruqnsA1/d3GO9auBOr/r07EA/9ip098nalPXf1C
-----END PRIVATE KEY-----
');
CREATE TABLE subscriptions (
	token_hash VARCHAR(64) NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT NOT NULL, 
	told TEXT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "subscriptions" VALUES('1a554debcf85f883b736c18b4889b12263156fb512fb779afc0254d1af22386d','http://127.0.0.1:43895/push/one?device=1','BF_31wnW87lscCDQW5CGCiznarJXR7sqllebUn5u9FEtbUkolWMyOB944YOmhutAjcFw9lFj1bPAJfubjBxWnqI','-KspXC2mi2pmpLP3ox-1pA','sv','');
CREATE INDEX ix_games_awaits ON games (awaits);
CREATE UNIQUE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_deadline ON games (deadline);
CREATE UNIQUE INDEX ix_games_replay ON games (replay);
COMMIT;
