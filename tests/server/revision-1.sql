-- A database as revision 1 wrote it. It must open for ever, so never edit it; add a dump for a new revision.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE log (
	table_id TEXT NOT NULL,
	version INTEGER NOT NULL,
	kind TEXT NOT NULL,
	data TEXT NOT NULL,
	request TEXT NOT NULL,
	PRIMARY KEY (table_id, version),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('ix2jtjhq5l6i5zbje53q6vbn',1,'action','{"action":"draw"}','1e4b686fcc23c25004a1');
INSERT INTO "log" VALUES('ix2jtjhq5l6i5zbje53q6vbn',2,'action','{"action":"place:1"}','50ed8b1ad7b48a270842');
INSERT INTO "log" VALUES('ix2jtjhq5l6i5zbje53q6vbn',3,'action','{"action":"discard"}','5582221ac5aea0205e59');
INSERT INTO "log" VALUES('ix2jtjhq5l6i5zbje53q6vbn',4,'action','{"action":"draw"}','2558e3e4f4d4cbab3167');
INSERT INTO "log" VALUES('ix2jtjhq5l6i5zbje53q6vbn',5,'action','{"action":"discard"}','15870a536dff0ba0f6c7');
INSERT INTO "log" VALUES('ix2jtjhq5l6i5zbje53q6vbn',6,'next','{"id":"pxmilpgki6mernhw27glyvnq"}','');
INSERT INTO "log" VALUES('nkpakgtaxfo776ytzli7ddra',1,'resign','{"seat":0}','');
INSERT INTO "log" VALUES('nkpakgtaxfo776ytzli7ddra',2,'leave','{"device":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}','');
INSERT INTO "log" VALUES('pxmilpgki6mernhw27glyvnq',1,'action','{"action":"draw"}','50ed8b1ad7b48a270842');
INSERT INTO "log" VALUES('pxmilpgki6mernhw27glyvnq',2,'seat','{"number":1,"seat":{"kind":"bot","name":"","animal":"","help":"show","bot":"sleepy","device":""}}','');
INSERT INTO "log" VALUES('stmklw6lnv6teozr4p3i5yyk',1,'seat','{"number":1,"seat":{"kind":"person","name":"Bjørn","animal":"pig","help":"show","bot":"","device":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}}','03bafc2fa4c226be1d9d');
INSERT INTO "log" VALUES('stmklw6lnv6teozr4p3i5yyk',2,'action','{"action":"d1-d2"}','50ed8b1ad7b48a270842');
INSERT INTO "log" VALUES('stmklw6lnv6teozr4p3i5yyk',3,'action','{"action":"d7=e"}','84a20dfdbf87f763bc48');
INSERT INTO "log" VALUES('stmklw6lnv6teozr4p3i5yyk',4,'offer','{"command":"undo","seat":1,"accepted":[1]}','');
INSERT INTO "log" VALUES('stmklw6lnv6teozr4p3i5yyk',5,'undo','{"count":1}','');
INSERT INTO "log" VALUES('stmklw6lnv6teozr4p3i5yyk',6,'offer','{"command":"draw","seat":0,"accepted":[0]}','');
INSERT INTO "log" VALUES('stmklw6lnv6teozr4p3i5yyk',7,'decline','{}','');
INSERT INTO "log" VALUES('stmklw6lnv6teozr4p3i5yyk',8,'offer','{"command":"draw","seat":0,"accepted":[0]}','');
INSERT INTO "log" VALUES('stmklw6lnv6teozr4p3i5yyk',9,'draw','{}','');
INSERT INTO "log" VALUES('stmklw6lnv6teozr4p3i5yyk',10,'offer','{"command":"second_game","seat":0,"accepted":[0]}','');
INSERT INTO "log" VALUES('stmklw6lnv6teozr4p3i5yyk',11,'next','{"id":"nkpakgtaxfo776ytzli7ddra"}','');
CREATE TABLE members (
	device TEXT NOT NULL,
	table_id TEXT NOT NULL,
	PRIMARY KEY (device, table_id),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','ix2jtjhq5l6i5zbje53q6vbn');
INSERT INTO "members" VALUES('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','nkpakgtaxfo776ytzli7ddra');
INSERT INTO "members" VALUES('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','pxmilpgki6mernhw27glyvnq');
INSERT INTO "members" VALUES('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','stmklw6lnv6teozr4p3i5yyk');
INSERT INTO "members" VALUES('bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','stmklw6lnv6teozr4p3i5yyk');
CREATE TABLE settings (
	name TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret','0000000000000000000000000000000000000000000000000000000000000000');
CREATE TABLE tables (
	id TEXT NOT NULL,
	setup TEXT,
	version INTEGER NOT NULL,
	waiting_for TEXT,
	listing TEXT,
	updated DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('stmklw6lnv6teozr4p3i5yyk','{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"seats":[{"kind":"person","name":"Ada","animal":"frog","help":"show","bot":"","device":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"},{"kind":"open","name":"","animal":"","help":"show","bot":"","device":""}],"host":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null}',11,NULL,'{"id":"stmklw6lnv6teozr4p3i5yyk","game":"pifrog","version":11,"actions":1,"to_move":null,"outcome":{"winners":[],"reason":"agreement"},"seats":[{"kind":"person","name":"Ada","animal":"frog","help":"show","bot":"","device":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"},{"kind":"person","name":"Bjørn","animal":"pig","help":"show","bot":"","device":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}],"next":"nkpakgtaxfo776ytzli7ddra"}',1.79819792127540469166e+09);
INSERT INTO "tables" VALUES('nkpakgtaxfo776ytzli7ddra','{"game":"pifrog","options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"seats":[{"kind":"person","name":"Bjørn","animal":"pig","help":"show","bot":"","device":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"},{"kind":"person","name":"Ada","animal":"frog","help":"show","bot":"","device":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}],"host":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","match":true,"hints":false,"scripted":false,"earlier_options":{"layout":"row","first":"pigs","setup":"forward","crush_needs_gap":false,"max_jumps":2,"repetition_limit":3,"quiet_limit":100,"frogs_win_draws":false},"earlier_outcome":{"winners":[],"reason":"agreement"}}',2,NULL,'{"id":"nkpakgtaxfo776ytzli7ddra","game":"pifrog","version":2,"actions":0,"to_move":null,"outcome":{"winners":[1],"reason":"resignation"},"seats":[{"kind":"person","name":"Bjørn","animal":"pig","help":"show","bot":"","device":""},{"kind":"person","name":"Ada","animal":"frog","help":"show","bot":"","device":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}],"next":null}',1.79819792128289103506e+09);
INSERT INTO "tables" VALUES('ix2jtjhq5l6i5zbje53q6vbn','{"game":"frogiz","options":{"players":2,"first":0,"row":[1,1],"climb_to":null,"last_chance":true,"seed":"271990000858829575145975674788777442489"},"seats":[{"kind":"person","name":"Ada","animal":"","help":"show","bot":"","device":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"},{"kind":"person","name":"Cy","animal":"","help":"quick","bot":"","device":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}],"host":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","match":true,"hints":false,"scripted":false,"earlier_options":null,"earlier_outcome":null}',6,NULL,'{"id":"ix2jtjhq5l6i5zbje53q6vbn","game":"frogiz","version":6,"actions":5,"to_move":null,"outcome":{"winners":[0],"reason":"row"},"seats":[{"kind":"person","name":"Ada","animal":"","help":"show","bot":"","device":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"},{"kind":"person","name":"Cy","animal":"","help":"quick","bot":"","device":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}],"next":"pxmilpgki6mernhw27glyvnq"}',1.79819792131164312362e+09);
INSERT INTO "tables" VALUES('pxmilpgki6mernhw27glyvnq','{"game":"frogiz","options":{"players":2,"first":0,"row":[1,1],"climb_to":[1,1],"last_chance":true,"seed":"123939432886566189798196098088834694669"},"seats":[{"kind":"person","name":"Ada","animal":"","help":"show","bot":"","device":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"},{"kind":"person","name":"Cy","animal":"","help":"quick","bot":"","device":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}],"host":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","match":true,"hints":false,"scripted":false,"earlier_options":{"players":2,"first":0,"row":[1,1],"climb_to":null,"last_chance":true},"earlier_outcome":{"winners":[0],"reason":"row"}}',2,'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','{"id":"pxmilpgki6mernhw27glyvnq","game":"frogiz","version":2,"actions":1,"to_move":0,"outcome":null,"seats":[{"kind":"person","name":"Ada","animal":"","help":"show","bot":"","device":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"},{"kind":"bot","name":"","animal":"","help":"show","bot":"sleepy","device":""}],"next":null}',1.79819792132075500492e+09);
INSERT INTO "tables" VALUES('gsrh2z7dadauqvk6vk5x6xwo',NULL,1,NULL,NULL,1.79819792132976698879e+09);
CREATE INDEX tables_for_bots ON tables (updated) WHERE waiting_for = 'bot';
CREATE INDEX ix_members_table_id ON members (table_id);
COMMIT;
