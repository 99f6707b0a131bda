setup
CREATE TEMP VIEW secrets AS SELECT *, '0123456789abcdef' AS key FROM VALUES '', 'sixteen bytes ok', 'é', NULL AS t(text)

query unordered
SELECT aes_encrypt(text, key, 'ECB') AS ecb, aes_encrypt(text, concat(key, key), 'cbc', 'PKCS', key) AS cbc, aes_encrypt(text, key, 'GCM', 'NONE', left(key, 12), 'header') AS gcm FROM secrets
---- ecb: binary, cbc: binary, gcm: binary
NULL                                     | NULL                                     | NULL
x'1ee149dc138a7c83d3408afec5e19ae1377222e061a924c591cd9c27ea163ed4' | x'3031323334353637383961626364656693d6efd3e0cc35791659969612754b6251c1c30846e89a9f6d64ac5e5e53ca4e' | x'303132333435363738396162112b758f4b0543a9617a0381f7facc98feacf542b109f0184012a1563b0e1437'
x'25c71f2e9beb4b23e191a816fc978cd9'      | x'30313233343536373839616263646566f461c8d8409ccf3c8f64db971b78dac1' | x'303132333435363738396162a1eb10deedf83401b1000aefa4bebd00e599'
x'377222e061a924c591cd9c27ea163ed4'      | x'3031323334353637383961626364656638ae83a3edd22a71ecf296539ddf7320' | x'303132333435363738396162d5ef269d4cd99b00f4d839dd7da05ad8'

query unordered
SELECT string(aes_decrypt(aes_encrypt(text, key), key)) AS gcm, string(aes_decrypt(aes_encrypt(text, key, 'CBC'), key, 'CBC')) AS cbc FROM secrets
---- gcm: string, cbc: string
''                 | ''
'sixteen bytes ok' | 'sixteen bytes ok'
'é'                | 'é'
NULL               | NULL

query unordered
SELECT try_aes_decrypt(aes_encrypt(text, key), reverse(key)) AS wrong_key, try_aes_decrypt(aes_encrypt(text, key), key, 'GCM', 'DEFAULT', 'other') AS wrong_data FROM secrets
---- wrong_key: binary, wrong_data: binary
NULL | NULL
NULL | NULL
NULL | NULL
NULL | NULL

error INVALID_PARAMETER_VALUE.AES_KEY_LENGTH unordered
SELECT aes_encrypt('a', 'short')

error UNSUPPORTED_FEATURE.AES_MODE unordered
SELECT aes_encrypt('a', key, 'CTR') FROM secrets

error INVALID_PARAMETER_VALUE.AES_IV_LENGTH unordered
SELECT aes_encrypt('a', key, 'GCM', 'DEFAULT', 'short') FROM secrets

error UNSUPPORTED_FEATURE.AES_MODE_IV unordered
SELECT aes_encrypt('a', key, 'ECB', 'DEFAULT', key) FROM secrets

error UNSUPPORTED_FEATURE.AES_MODE_AAD unordered
SELECT aes_encrypt('a', key, 'CBC', 'DEFAULT', key, 'header') FROM secrets

error INVALID_PARAMETER_VALUE.AES_CRYPTO_ERROR unordered
SELECT aes_decrypt('a', key, 'ECB') FROM secrets
