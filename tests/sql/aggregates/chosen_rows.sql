setup
CREATE TEMP VIEW visits AS SELECT id % 3 AS site, if(id IN (0, 2, 5, 8, 10), NULL, concat('a rather long page name ', id)) AS page,
  if(id = 1, NULL, id * 7 % 11) AS score FROM range(0, 11, 1, 1)

query unordered
SELECT site, first(page), first(page, true), last(page), last_value(page) IGNORE NULLS, any_value(score, true), first(array(score)) FROM visits GROUP BY site
---- site: bigint, first(page): string, first(page): string, last(page): string, last(page): string, any_value(score): bigint, first(array(score)): array<bigint>
0 | NULL                        | 'a rather long page name 3' | 'a rather long page name 9' | 'a rather long page name 9' | 0 | [0]
1 | 'a rather long page name 1' | 'a rather long page name 1' | NULL                        | 'a rather long page name 7' | 6 | [NULL]
2 | NULL                        | NULL                        | NULL                        | NULL                        | 3 | [3]

query unordered
SELECT site, min_by(page, score), max_by(page, score), max_by(score, page), min_by(struct(site), array(score)) FROM visits GROUP BY site
---- site: bigint, min_by(page, score): string, max_by(page, score): string, max_by(score, page): bigint, min_by(struct(site), array(score)): struct<site: bigint>
0 | NULL | 'a rather long page name 3' | 8    | (0)
1 | NULL | 'a rather long page name 4' | 5    | (1)
2 | NULL | NULL                        | NULL | (2)

query unordered
SELECT first(page), last(page), min_by(page, score) FROM visits WHERE site > 5
---- first(page): string, last(page): string, min_by(page, score): string
NULL | NULL | NULL

query unordered
SELECT last(id), max_by(id, id % 1000 * 100000 + id), min_by(string(id), -id) FROM range(0, 20000, 1, 1)
---- last(id): bigint, max_by(id, (((id % 1000) * 100000) + id)): bigint, min_by(id, (- id)): string
19999 | 19999 | '19999'

error DATATYPE_MISMATCH.INVALID_ORDERING_TYPE
SELECT max_by(1, map(1, 1))
