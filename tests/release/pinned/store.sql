PRAGMA application_id = 1346458699;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE results (
        subject INTEGER NOT NULL REFERENCES subjects, deal TEXT NOT NULL, budget TEXT NOT NULL,
        verdict TEXT NOT NULL, states INTEGER NOT NULL, seconds REAL NOT NULL,
        engine TEXT, fallback TEXT, ran_out TEXT,
        PRIMARY KEY (subject, deal, budget)) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,'1366','','unwinnable',3655,5.58444899996857202495e-03,'compiled',NULL,NULL);
INSERT INTO "results" VALUES(1,'1367','','unwinnable',260,1.61209999987477203831e-04,'compiled',NULL,NULL);
INSERT INTO "results" VALUES(1,'1368','','winnable',819,1.21787599999834128539e-03,'compiled',NULL,NULL);
INSERT INTO "results" VALUES(1,'1369','','unwinnable',182,1.14090000010946823749e-04,'compiled',NULL,NULL);
INSERT INTO "results" VALUES(1,'1370','','unwinnable',35,5.73159999817107745911e-05,'compiled',NULL,NULL);
INSERT INTO "results" VALUES(1,'18446744073709551615','','unwinnable',198,9.04450000120959884952e-05,'compiled',NULL,NULL);
INSERT INTO "results" VALUES(2,'ms:1 d4881e6764164031','','winnable',621,9.98776599999473546631e-03,'compiled',NULL,NULL);
INSERT INTO "results" VALUES(2,'ms:2 ab1a06514cf7c08d','','winnable',349,9.29405999954724393319e-04,'compiled',NULL,NULL);
INSERT INTO "results" VALUES(3,'1','["0.1.0 reference", 5.0, Infinity, 1024.0]','unknown',5,1.98216000001139036612e-04,'reference',NULL,'states');
INSERT INTO "results" VALUES(3,'2','["0.1.0 reference", 5.0, Infinity, 1024.0]','unknown',5,1.4425500000925239874e-04,'reference',NULL,'states');
INSERT INTO "results" VALUES(3,'3','["0.1.0 reference", 5.0, Infinity, 1024.0]','unknown',5,8.30740000310470350086e-05,'reference',NULL,'states');
INSERT INTO "results" VALUES(4,'1','','lost',0,3.75622199999270378611e-03,NULL,NULL,NULL);
INSERT INTO "results" VALUES(4,'2','','won',0,1.80940270000178315967e-02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(4,'3','','won',0,1.96279950000075587013e-02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(4,'4','','won',0,1.90338379999843709811e-02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(5,'1','','lost',0,2.74421300002813950413e-03,NULL,NULL,NULL);
INSERT INTO "results" VALUES(5,'2','','lost',0,2.19022699997140080085e-03,NULL,NULL,NULL);
INSERT INTO "results" VALUES(6,'1','','lost',0,4.68244680000111657136e-02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(6,'2','','won',0,5.80928950000156874011e-02,NULL,NULL,NULL);
CREATE TABLE subjects (
        id INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL, player TEXT NOT NULL,
        name TEXT NOT NULL, UNIQUE (fingerprint, player));
INSERT INTO "subjects" VALUES(1,'8880869f046bf62efbbd1b55f3745343','','six-by-six');
INSERT INTO "subjects" VALUES(2,'2ccdde513c41d9d8034c31fda2cee988','','freecell');
INSERT INTO "subjects" VALUES(3,'b688ee053b7b4161a56a541ffe3a4df1','','golf+cells=1');
INSERT INTO "subjects" VALUES(4,'c714767c31d0fd5439231190207dc3fe','greedy 2 dig whole_runs','six-by-six+any-suit');
INSERT INTO "subjects" VALUES(5,'dd372371b69287bc547c64092b307e8f','random 1','golf');
INSERT INTO "subjects" VALUES(6,'dd372371b69287bc547c64092b307e8f','strong 1','golf');
COMMIT;
