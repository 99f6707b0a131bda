query unordered
SELECT hash(v), xxhash64(v) FROM VALUES '', 'a', 'héé', 'a text of more than thirty-two bytes, in all', NULL AS t(v)
---- hash(v): int not null, xxhash64(v): bigint not null
142593372  | -7444071767201028348
1485273170 | -8582455328737087284
1510316532 | 6579980238337723298
1851501343 | 3824903074949487082
42         | 42

query unordered
SELECT hash(v), xxhash64(v), hash(float(v)), xxhash64(float(v)) FROM VALUES 0D, -0D, 1.5D, double('NaN') AS t(v)
---- hash(v): int not null, xxhash64(v): bigint not null, hash(v): int not null, xxhash64(v): bigint not null
-1281358385 | -3127944061524951246 | -349261430 | 2692338816207849720
-1670924195 | -5252525462095825812 | 933211791  | 3614696996920510707
-1670924195 | -5252525462095825812 | 933211791  | 3614696996920510707
1290763749  | 7738255526519901366  | -221251528 | 6163473420726370430

query unordered
SELECT hash(v), xxhash64(v), hash(CAST(v AS DECIMAL(18, 0))) FROM (SELECT CAST(col1 AS DECIMAL(30, 0)) AS v FROM VALUES 0, 127, 128, -128, -129, 1234567890123456)
---- hash(v): int not null, xxhash64(v): bigint not null, hash(CAST(v AS DECIMAL(18,0))): int not null
-1564748591 | -230644679941272827  | 901930692
-544401882  | 6715097930120473301  | -1794377518
-771458971  | -6459515886037897956 | -1627571634
-783713497  | -8959994473701255385 | -1670924195
1185089389  | -5998106174972408993 | -351318305
775851899   | -7898411661632158123 | 684229342

query unordered
SELECT hash(true, -1Y, 2S, 3, 4L, X'FF') AS a, xxhash64(true, -1Y, 2S, 3, 4L, X'FF') AS b, hash(NULL) AS c
---- a: int not null, b: bigint not null, c: int not null
-1573258625 | -7658021056637841192 | 42

query unordered
SELECT hash(DATE '2020-01-01', TIMESTAMP '2020-01-01', INTERVAL 1 YEAR, INTERVAL 1 DAY) AS a, hash(make_interval(1, 2, 3, 4, 5)) AS b
---- a: int not null, b: int not null
1341665969 | 58902042

query unordered
SELECT hash(v), xxhash64(v) FROM VALUES array(struct(1, 'a'), NULL, struct(NULL, 'b')), array(), NULL AS t(v)
---- hash(v): int not null, xxhash64(v): bigint not null
1925602711 | 634249191605209168
42         | 42
42         | 42

error DATATYPE_MISMATCH.HASH_MAP_TYPE unordered
SELECT hash(map(1, 2))

query unordered with spark.sql.legacy.allowHashOnMapType=true
SELECT hash(map(1, 2, 3, NULL)) AS a
---- a: int not null
-912918097

error WRONG_NUM_ARGS.WITHOUT_SUGGESTION unordered
SELECT hash()

query unordered
SELECT md5(v), sha1(v), crc32(v), sha2(v, 224), sha2(v, 0), sha2(v, 1) FROM VALUES '', 'é', NULL AS t(v)
---- md5(v): string, sha1(v): string, crc32(v): bigint, sha2(v, 224): string, sha2(v, 0): string, sha2(v, 1): string
'66ddcd97cfdeabb2f6fb8a999b4bc76f' | 'bf15be717ac1b080b4f1c456692825891ff5073d' | 235179326 | '33dd9448e5538d16ddc6df32dd7f16240cac6cb5238c1c22cb33ae66' | '4a99557e4033c3539de2eb65472017cad5f9557f7a0625a09f1c3f6e2ba69c4c' | NULL
'd41d8cd98f00b204e9800998ecf8427e' | 'da39a3ee5e6b4b0d3255bfef95601890afd80709' | 0         | 'd14a028c2a3a2bc9476102bb288234c415a2b01f828ea62ac5b3e42f' | 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855' | NULL
NULL                               | NULL                                     | NULL      | NULL                                     | NULL                                     | NULL

query unordered
SELECT sha2('a', 384) AS a, sha2('a', 512) AS b, sha(X'00') AS c
---- a: string, b: string, c: string not null
'54a59b9f22b0b80880d8427e548b7c23abd873486e1f035dce9cd697e85175033caa88e6d57bc35efae0b5afd3145f31' | '1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75' | '5ba93c9db0cff93f52b521d7420e43f6eda2784f'

error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE unordered
SELECT md5(1)
