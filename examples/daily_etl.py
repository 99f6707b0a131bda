"""A daily job: raw JSON logs are parsed, cleaned, joined to users, summed, and written as Parquet by day.

It is plain PySpark. Run it with `firesteel submit` or with `spark-submit`:

    firesteel submit examples/daily_etl.py FOLDER [--events N]
"""

import json
import random
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F

USERS = 2_000
COUNTRIES = ["BR", "DE", "IN", "JP", "NG", "US"]
FIRST_DAY = datetime(2025, 3, 1)
DAYS = 7


def log_lines(events: int) -> Iterator[str]:
    """Events as a web server might log them, with the usual dirt: repeats, robots, gaps and torn lines."""
    chance = random.Random(1)
    for event_id in range(events):
        action = chance.choice(["view", "view", "VIEW ", "click", "purchase"])
        event = {
            "id": event_id,
            "time": str(FIRST_DAY + timedelta(seconds=chance.randrange(DAYS * 86_400))),
            "user": {"id": chance.randrange(USERS) if chance.random() > 0.01 else None},
            "agent": "crawler-bot" if chance.random() < 0.05 else "browser",
            "action": action,
            "amount": chance.randrange(100, 20_000) / 100 if action == "purchase" else None,
        }
        line = json.dumps(event)
        yield line[:40] if chance.random() < 0.005 else line
        if chance.random() < 0.02:
            yield line


def generate_logs(folder: Path, events: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "web.log", "w") as log:
        log.writelines(line + "\n" for line in log_lines(events))


def json_field(path: str) -> Column:
    return F.get_json_object("value", f"$.{path}")


def parse(raw: DataFrame) -> DataFrame:
    return raw.select(
        json_field("id").cast("long").alias("event_id"),
        F.to_date(json_field("time").cast("timestamp")).alias("day"),
        json_field("user.id").cast("long").alias("user_id"),
        json_field("agent").alias("agent"),
        F.lower(F.trim(json_field("action"))).alias("action"),
        json_field("amount").cast("decimal(10,2)").alias("amount"),
    )


def clean(events: DataFrame) -> DataFrame:
    complete = events.dropna(subset=["event_id", "day", "user_id"])
    return complete.where(~F.col("agent").contains("bot")).dropDuplicates(["event_id"])


def summarize(events: DataFrame, users: DataFrame) -> DataFrame:
    return (
        events.join(users, "user_id")
        .groupBy("day", "user_id", "country")
        .agg(
            F.count("*").alias("events"),
            F.count(F.when(F.col("action") == "purchase", 1)).alias("purchases"),
            F.sum("amount").alias("spent"),
        )
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the generated logs and the result")
    parser.add_argument("--events", type=int, default=200_000)
    arguments = parser.parse_args()
    logs, output = arguments.folder / "logs", arguments.folder / "user_days"
    generate_logs(logs, arguments.events)

    start = time.perf_counter()
    spark = SparkSession.builder.appName("daily_etl").config("spark.sql.session.timeZone", "UTC").getOrCreate()
    users = spark.createDataFrame(
        [(user, COUNTRIES[user % len(COUNTRIES)]) for user in range(USERS)], "user_id long, country string"
    )
    events = clean(parse(spark.read.text(str(logs))))
    summarize(events, users).write.mode("overwrite").partitionBy("day").parquet(str(output))

    totals = [F.count("*").alias("users"), F.sum("events").alias("events"), F.sum("spent").alias("spent")]
    spark.read.parquet(str(output)).groupBy("day").agg(*totals).orderBy("day").show()
    print(f"Wrote {output} in {time.perf_counter() - start:.2f} s")
    spark.stop()


if __name__ == "__main__":
    main()
