#include "base/setting_definitions.h"

#include <unicode/timezone.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string>

namespace firesteel {
namespace {

using enum SettingType;

/// By TZ, or else /etc/localtime.
std::string machine_time_zone() {
  const std::unique_ptr<icu::TimeZone> zone(icu::TimeZone::detectHostTimeZone());
  icu::UnicodeString id;
  std::string name;
  zone->getID(id).toUTF8String(name);
  return name == "Etc/UTC" || name == UCAL_UNKNOWN_ZONE_ID ? "UTC" : name;
}

const std::string kMachineTimeZone = machine_time_zone();

const auto kDefinitions = std::to_array<SettingDefinition>({
    // Firesteel's own.
    {"spark.firesteel.batchRows", PositiveInteger, "4096"},
    {"spark.firesteel.keepReplacedViews", Flag, "false"},
    {"spark.firesteel.optimizer.enabled", Flag, "true"},
    {"spark.firesteel.profile", Flag, "false"},
    {"spark.firesteel.test.dictionaryInput", Flag, "false"},

    // What queries mean.
    {"spark.sql.ansi.enabled", Flag, "true"},
    {"spark.sql.caseSensitive", Flag, "false"},
    {"spark.sql.cteRecursionLevelLimit", Integer, "100"},
    {"spark.sql.decimalOperations.allowPrecisionLoss", Flag, "true"},
    {"spark.sql.globalTempDatabase", Text, "global_temp"},
    {"spark.sql.groupByAliases", Flag, "true"},
    {"spark.sql.groupByOrdinal", Flag, "true"},
    {"spark.sql.legacy.ctePrecedencePolicy", Text, "CORRECTED"},
    {"spark.sql.legacy.castComplexTypesToString.enabled", Flag, "false"},
    {"spark.sql.legacy.parser.havingWithoutGroupByAsWhere", Flag, "false"},
    {"spark.sql.legacy.sizeOfNull", Flag, "true"},
    {"spark.sql.legacy.statisticalAggregate", Flag, "false"},
    {"spark.sql.cteRecursionRowLimit", Integer, "1000000"},
    {"spark.sql.mapKeyDedupPolicy", Text, "EXCEPTION"},
    {"spark.sql.orderByOrdinal", Flag, "true"},
    {"spark.sql.pivotMaxValues", PositiveInteger, "10000"},
    {"spark.sql.retainGroupColumns", Flag, "true"},
    {"spark.sql.session.timeZone", Text, kMachineTimeZone},
    {"spark.sql.shuffle.partitions", PositiveInteger, "200"},
    {"spark.sql.legacy.timeParserPolicy", Text, "CORRECTED"},
    {"spark.sql.columnNameOfCorruptRecord", Text, "_corrupt_record"},
    {"spark.sql.jsonGenerator.ignoreNullFields", Flag, "true"},
    {"spark.sql.timestampType", Text, "TIMESTAMP_LTZ"},
    {"spark.sql.variant.allowDuplicateKeys", Flag, "false"},
    {"spark.sql.transposeMaxValues", PositiveInteger, "500"},

    // How SQL text is read.
    {"spark.sql.ansi.doubleQuotedIdentifiers", Flag, "false"},
    {"spark.sql.ansi.enforceReservedKeywords", Flag, "false"},
    {"spark.sql.ansi.relationPrecedence", Flag, "false"},
    {"spark.sql.legacy.bangEqualsNot", Flag, "false"},
    {"spark.sql.legacy.interval.enabled", Flag, "false"},
    {"spark.sql.legacy.setopsPrecedence.enabled", Flag, "false"},
    {"spark.sql.parser.escapedStringLiterals", Flag, "false"},
    {"spark.sql.parser.quotedRegexColumnNames", Flag, "false"},
    {"spark.sql.timeType.enabled", Flag, "false"},
    {"spark.sql.variable.substitute", Flag, "true"},

    // String functions.
    {"spark.sql.chunkBase64String.enabled", Flag, "true"},
    {"spark.sql.function.concatBinaryAsString", Flag, "false"},
    {"spark.sql.function.eltOutputAsString", Flag, "false"},
    {"spark.sql.legacy.allowHashOnMapType", Flag, "false"},
    {"spark.sql.legacy.codingErrorAction", Flag, "false"},
    {"spark.sql.legacy.javaCharsets", Flag, "false"},

    // Files.
    {"spark.sql.files.ignoreCorruptFiles", Flag, "false"},
    {"spark.sql.files.ignoreMissingFiles", Flag, "false"},
    {"spark.sql.files.maxPartitionBytes", Bytes, "134217728b"},
    {"spark.sql.legacy.parquet.nanosAsLong", Flag, "false"},
    {"spark.sql.parquet.binaryAsString", Flag, "false"},
    {"spark.sql.parquet.datetimeRebaseModeInRead", Text, "CORRECTED"},
    {"spark.sql.parquet.inferTimestampNTZ.enabled", Flag, "true"},
    {"spark.sql.parquet.int96RebaseModeInRead", Text, "CORRECTED"},
    {"spark.sql.parquet.mergeSchema", Flag, "false"},
    {"spark.sql.sources.partitionColumnTypeInference.enabled", Flag, "true"},
    {"spark.sql.files.maxRecordsPerFile", Integer, "0"},
    {"spark.sql.parquet.compression.codec", Text, "snappy"},
    {"spark.sql.parquet.datetimeRebaseModeInWrite", Text, "CORRECTED"},
    {"spark.sql.parquet.int96RebaseModeInWrite", Text, "CORRECTED"},
    {"spark.sql.parquet.outputTimestampType", Text, "INT96"},
    {"spark.sql.parquet.writeLegacyFormat", Flag, "false"},
    {"spark.sql.sources.default", Text, "parquet"},
    {"spark.sql.sources.partitionOverwriteMode", Text, "STATIC"},

    // Refused at any other value.
    {"spark.sql.csv.parser.columnPruning.enabled", FixedFlag, "true"},
    {"spark.sql.json.enableExactStringParsing", FixedFlag, "true"},
    {"spark.sql.json.enablePartialResults", FixedFlag, "true"},
    {"spark.sql.legacy.followThreeValuedLogicInArrayExists", FixedFlag, "true"},
    {"spark.sql.legacy.literal.pickMinimumPrecision", FixedFlag, "true"},
    {"spark.sql.parquet.fieldId.read.enabled", FixedFlag, "false"},
    {"spark.sql.parquet.int96AsTimestamp", FixedFlag, "true"},
    {"spark.sql.parquet.int96TimestampConversion", FixedFlag, "false"},
    {"spark.sql.preserveCharVarcharTypeInfo", FixedFlag, "false"},
    {"spark.sql.runSQLOnFiles", FixedFlag, "true"},
    {"spark.sql.stableDerivedColumnAlias.enabled", FixedFlag, "false"},

    // These only tune Spark. They have its defaults because jobs read them, often to put them back afterwards.
    {"spark.sql.adaptive.advisoryPartitionSizeInBytes", Text, "67108864b"},
    {"spark.sql.adaptive.coalescePartitions.enabled", Text, "true"},
    {"spark.sql.adaptive.enabled", Text, "true"},
    {"spark.sql.adaptive.skewJoin.enabled", Text, "true"},
    {"spark.sql.autoBroadcastJoinThreshold", Text, "10485760b"},
    {"spark.sql.broadcastTimeout", Text, "300000ms"},

    // Read by the PySpark client.
    {"spark.connect.session.planCompression.defaultAlgorithm", Text, "NONE"},
    {"spark.connect.session.planCompression.threshold", Integer, "-1"},
    {"spark.sql.connect.serverStacktrace.enabled", Flag, "false"},
    {"spark.sql.execution.arrow.pyspark.enabled", Flag, "false"},
    {"spark.sql.execution.arrow.pyspark.selfDestruct.enabled", Flag, "false"},
    {"spark.sql.execution.arrow.useLargeVarTypes", Flag, "false"},
    {"spark.sql.execution.pandas.convertToArrowArraySafely", Flag, "true"},
    {"spark.sql.execution.pandas.inferPandasDictAsMap", Flag, "false"},
    {"spark.sql.execution.pandas.structHandlingMode", Text, "legacy"},
    {"spark.sql.execution.pyspark.binaryAsBytes", Flag, "true"},
    {"spark.sql.execution.pythonUDF.arrow.enabled", Flag, "false"},
    {"spark.sql.execution.pythonUDTF.arrow.enabled", Flag, "false"},
    {"spark.sql.pyspark.inferNestedDictAsStruct.enabled", Flag, "false"},
    {"spark.sql.pyspark.jvmStacktrace.enabled", Flag, "false"},
    {"spark.sql.pyspark.legacy.inferArrayTypeFromFirstElement.enabled", Flag, "false"},
    {"spark.sql.pyspark.legacy.inferMapTypeFromFirstPair.enabled", Flag, "false"},
    {"spark.sql.repl.eagerEval.enabled", Flag, "false"},
    {"spark.sql.repl.eagerEval.maxNumRows", Integer, "20"},
    {"spark.sql.repl.eagerEval.truncate", Integer, "20"},
    {"spark.sql.session.localRelationBatchOfChunksSizeBytes", Integer, "1073741824"},
    {"spark.sql.session.localRelationCacheThreshold", Integer, "1048576"},
    {"spark.sql.session.localRelationChunkSizeBytes", Integer, "16777216"},
    {"spark.sql.session.localRelationChunkSizeRows", Integer, "10000"},
    {"spark.sql.session.localRelationSizeLimit", Integer, "9223372036854775807"},
});

}  // namespace

std::span<const SettingDefinition> setting_definitions() { return kDefinitions; }

const SettingDefinition* find_setting(std::string_view key) {
  const auto* found = std::ranges::find(kDefinitions, key, &SettingDefinition::key);
  return found == kDefinitions.end() ? nullptr : found;
}

}  // namespace firesteel
