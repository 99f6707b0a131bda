setup
CREATE TEMP VIEW tags AS SELECT id % 2 AS post, element_at(array('b', 'a', NULL, 'a tag of over twelve bytes', 'b'), int(id % 5) + 1) AS tag, id
  FROM range(0, 13, 1, 1)

query unordered
SELECT post, collect_list(tag), sort_array(collect_set(tag)) AS set, mode(tag, true) FROM tags GROUP BY post
---- post: bigint, collect_list(tag): array<string not null> not null, set: array<string not null> not null, mode() WITHIN GROUP (ORDER BY tag DESC): string
0 | ['b', 'b', 'a', 'a tag of over twelve bytes', 'b'] | ['a', 'a tag of over twelve bytes', 'b'] | 'b'
1 | ['a', 'a tag of over twelve bytes', 'b', 'b', 'a'] | ['a', 'a tag of over twelve bytes', 'b'] | 'a'

query unordered
SELECT post, listagg(DISTINCT tag, '/') WITHIN GROUP (ORDER BY tag) FROM tags GROUP BY post
---- post: bigint, listagg(DISTINCT tag, /) WITHIN GROUP (ORDER BY tag ASC NULLS FIRST): string
0 | 'a/a tag of over twelve bytes/b'
1 | 'a/a tag of over twelve bytes/b'

query unordered
SELECT collect_list(tag), collect_set(tag), listagg(tag), mode(tag) FROM tags WHERE id < 0
---- collect_list(tag): array<string not null> not null, collect_set(tag): array<string not null> not null, listagg(tag, NULL): string, mode(tag): string
[] | [] | NULL | NULL

query unordered
SELECT post, listagg(tag), string_agg(tag, ', ') WITHIN GROUP (ORDER BY id DESC),
  listagg(id, '') WITHIN GROUP (ORDER BY tag NULLS LAST, id), listagg(binary(tag), x'00') FROM tags GROUP BY post
---- post: bigint, listagg(tag, NULL): string, listagg(tag, , ) WITHIN GROUP (ORDER BY id DESC NULLS LAST): string, listagg(id, ) WITHIN GROUP (ORDER BY tag ASC NULLS LAST, id ASC NULLS FIRST): string, listagg(tag, X'00'): binary
0 | 'bbaa tag of over twelve bytesb' | 'b, a tag of over twelve bytes, a, b, b' | '680410212' | x'6200620061006120746167206f66206f766572207477656c76652062797465730062'
1 | 'aa tag of over twelve bytesbba' | 'a, b, b, a tag of over twelve bytes, a' | '1113597'   | x'61006120746167206f66206f766572207477656c7665206279746573006200620061'

query unordered
SELECT mode() WITHIN GROUP (ORDER BY post DESC), mode() WITHIN GROUP (ORDER BY id), sort_array(collect_set(array(post, NULL))) AS lists FROM tags
---- mode() WITHIN GROUP (ORDER BY post): bigint, mode() WITHIN GROUP (ORDER BY id DESC): bigint, lists: array<array<bigint> not null> not null
0 | 0 | [[0, NULL], [1, NULL]]

query unordered
SELECT id % 3, size(collect_set(id % 1000)), mode(least(id, 150000)) = 150000 AS capped, size(collect_list(id)) FROM range(200000) GROUP BY 1
---- (id % 3): bigint, size(collect_set((id % 1000))): int not null, capped: boolean, size(collect_list(id)): int not null
0 | 1000 | true | 66667
1 | 1000 | true | 66667
2 | 1000 | true | 66666

query unordered
SELECT id, collect_list(tag) OVER (ORDER BY id ROWS 2 PRECEDING) AS recent, mode(tag, true) OVER (ORDER BY id) AS usual FROM tags
---- id: bigint not null, recent: array<string not null> not null, usual: string
0  | ['b']                                    | 'b'
1  | ['b', 'a']                               | 'a'
10 | ['a tag of over twelve bytes', 'b', 'b'] | 'b'
11 | ['b', 'b', 'a']                          | 'b'
12 | ['b', 'a']                               | 'b'
2  | ['b', 'a']                               | 'a'
3  | ['a', 'a tag of over twelve bytes']      | 'a'
4  | ['a tag of over twelve bytes', 'b']      | 'b'
5  | ['a tag of over twelve bytes', 'b', 'b'] | 'b'
6  | ['b', 'b', 'a']                          | 'b'
7  | ['b', 'a']                               | 'b'
8  | ['a', 'a tag of over twelve bytes']      | 'b'
9  | ['a tag of over twelve bytes', 'b']      | 'b'

error DATATYPE_MISMATCH.UNSUPPORTED_INPUT_TYPE
SELECT collect_set(map(1, 1))

error DATATYPE_MISMATCH.NON_FOLDABLE_INPUT unordered
SELECT listagg(tag, tag) FROM tags

error DATATYPE_MISMATCH.DATA_DIFF_TYPES
SELECT listagg(x'61', 'a')

error INVALID_WITHIN_GROUP_EXPRESSION.WITHIN_GROUP_MISSING
SELECT mode()

error INVALID_WITHIN_GROUP_EXPRESSION.MISMATCH_WITH_DISTINCT_INPUT unordered
SELECT listagg(DISTINCT tag) WITHIN GROUP (ORDER BY id) FROM tags

error INVALID_WITHIN_GROUP_EXPRESSION.MISMATCH_WITH_DISTINCT_INPUT unordered
SELECT listagg(DISTINCT post) WITHIN GROUP (ORDER BY post) FROM tags

query unordered
SELECT mode(id * 10 - 10), mode(int(id) + 5), mode(string(id)) FROM range(3)
---- mode(((id * 10) - 10)): bigint, mode((id + 5)): int, mode(id): string
0 | 6 | '2'

error NON_FOLDABLE_ARGUMENT unordered
SELECT mode(tag, id > 1) FROM tags
