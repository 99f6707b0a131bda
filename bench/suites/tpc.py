"""TPC-H and TPC-DS."""

import subprocess
from enum import StrEnum
from pathlib import Path

from bench.isolation import in_own_process
from bench.programs import installed_program
from bench.suites.packaged_queries import packaged_queries
from bench.workload import DataSet, Workload


class Writer(StrEnum):
    """Files from different writers differ in encodings, row groups and page sizes, and so in the cost of a scan."""

    TPCHGEN = "tpchgen"
    SPARK = "spark"


def tpch(root: Path, scale: float, writer: Writer) -> Workload:
    data = DataSet(root / f"tpch-sf{scale:g}-{writer}")
    if not data.exists and writer is Writer.TPCHGEN:
        _generate(data, [installed_program("tpchgen-cli")], scale)
    elif not data.exists:
        in_own_process(_rewrite_with_spark, tpch(root, scale, Writer.TPCHGEN).data, data)
    return Workload(data, packaged_queries("tpch"))


def tpcds(root: Path, scale: float) -> Workload:
    data = DataSet(root / f"tpcds-sf{scale:g}")
    if not data.exists:
        _generate(data, [installed_program("tpcgen-cli"), "tpcds"], scale)
    return Workload(data, packaged_queries("tpcds"))


def _generate(data: DataSet, generator: list[Path | str], scale: float) -> None:
    with data.create() as tables:
        # Asking for parts, even one, gives each table a folder.
        options = [f"--scale-factor={scale:g}", "--parts=1", f"--output-dir={tables}"]
        subprocess.run([*generator, "parquet", *options], check=True)


def _rewrite_with_spark(source: DataSet, target: DataSet) -> None:
    from bench.engines.spark import local_session

    session = local_session()
    with target.create() as tables:
        for name, folder in source.tables.items():
            session.read.parquet(str(folder)).write.parquet(str(tables / name))
