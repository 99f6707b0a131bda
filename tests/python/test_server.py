import re
import subprocess
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import grpc
import pyarrow as pa
import pytest
import zstandard
from google.protobuf.wrappers_pb2 import UInt64Value
from pyspark.errors import AnalysisException, PySparkException
from pyspark.sql.connect import proto

ENDLESS = "SELECT max(id * 3 + 1) FROM range(100000000000000)"
LARGE = "SELECT id FROM range(20000000)"


class RawSession:
    """Speaks the protocol itself, for what the client hides."""

    def __init__(self, spark):
        self.stub = spark.client._stub
        self.session_id = str(uuid.uuid4())
        self.operation_id = str(uuid.uuid4())

    def execute(self, plan):
        option = proto.ExecutePlanRequest.RequestOption(reattach_options=proto.ReattachOptions(reattachable=True))
        return self.stub.ExecutePlan(proto.ExecutePlanRequest(**self.ids(), plan=plan, request_options=[option]))

    def reattach(self, after):
        return self.stub.ReattachExecute(proto.ReattachExecuteRequest(**self.ids(), last_response_id=after))

    def release(self, **what):
        self.stub.ReleaseExecute(proto.ReleaseExecuteRequest(**self.ids(), **what))

    def ids(self):
        return {"session_id": self.session_id, "operation_id": self.operation_id}


def sql_plan(query):
    return proto.Plan(root=proto.Relation(sql=proto.SQL(query=query)))


def first_column(responses):
    streams = (response.arrow_batch.data for response in responses if response.HasField("arrow_batch"))
    return pa.concat_tables(pa.ipc.open_stream(stream).read_all() for stream in streams).column(0)


def test_prints_a_loopback_address_with_a_token(address):
    assert re.fullmatch(r"sc://localhost:\d+/;token=[0-9a-f]{48}", address)


@pytest.mark.parametrize("suffix", ["", "/;token=wrong"])
def test_refuses_a_client_without_the_token(address, connect, suffix):
    with pytest.raises(PySparkException, match="token is missing or wrong"):
        connect(address.split("/;")[0] + suffix).range(1).collect()


def test_takes_its_token_from_the_environment(serving, connect):
    with serving(environment={"SPARK_CONNECT_AUTHENTICATE_TOKEN": "a;b=c"}) as address:
        assert address.endswith("token=a%3Bb%3Dc")
        spark = connect(address)
        assert spark.range(3).count() == 3
        spark.stop()


def test_another_host_needs_tls(run_firesteel):
    result = run_firesteel("serve", "--host", "0.0.0.0", "--port", "0")
    assert (result.returncode, result.stdout) == (1, "")
    assert "--tls-certificate" in result.stderr


def test_serves_over_tls(serving, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    with serving("--tls-certificate", certificate, "--tls-key", key) as address:
        place, token = re.fullmatch(r"sc://(.*)/;use_ssl=true;token=(.*)", address).groups()
        with grpc.secure_channel(place, grpc.ssl_channel_credentials(certificate.read_bytes())) as channel:
            response = proto.base_pb2_grpc.SparkConnectServiceStub(channel).AnalyzePlan(
                proto.AnalyzePlanRequest(session_id="s", spark_version={}),
                metadata=[("authorization", f"Bearer {token}")],
            )
    assert response.spark_version.version == "4.1.2"


def test_a_port_in_use_is_reported(address, run_firesteel):
    port = re.search(r":(\d+)/", address)[1]
    result = run_firesteel("serve", "--port", port)
    assert result.returncode == 1
    assert f"Cannot listen on localhost:{port}" in result.stderr


def test_sessions_are_isolated(connect):
    first, second = connect(), connect()
    first.conf.set("spark.sql.ansi.enabled", "false")
    first.range(2).createTempView("mine")
    assert second.conf.get("spark.sql.ansi.enabled") == "true"
    with pytest.raises(AnalysisException, match="TABLE_OR_VIEW_NOT_FOUND"):
        second.table("mine").collect()
    assert first.table("mine").count() == 2


def test_a_released_session_cannot_be_used_again(address, connect):
    url = f"{address};session_id={uuid.uuid4()}"
    spark = connect(url)
    spark.range(1).collect()
    spark.stop()
    with pytest.raises(PySparkException, match="SESSION_CLOSED"):
        connect(url).range(1).collect()


def test_reattaching_resumes_after_the_last_response(connect):
    raw = RawSession(connect())
    call = raw.execute(sql_plan("SELECT id FROM range(3000000)"))
    received = [next(call), next(call)]
    call.cancel()
    received += raw.reattach(after=received[-1].response_id)
    assert received[-1].HasField("result_complete")
    assert first_column(received).combine_chunks() == pa.arange(0, 3_000_000)


def test_released_responses_are_gone(connect):
    raw = RawSession(connect())
    responses = list(raw.execute(sql_plan("SELECT id FROM range(500000)")))
    raw.release(release_until={"response_id": responses[2].response_id})
    assert list(raw.reattach(after=responses[2].response_id)) == responses[3:]
    with pytest.raises(grpc.RpcError, match="POSITION_NOT_AVAILABLE"):
        list(raw.reattach(after=responses[0].response_id))
    raw.release(release_all={})
    with pytest.raises(grpc.RpcError, match="OPERATION_NOT_FOUND"):
        list(raw.reattach(after=responses[2].response_id))


def test_only_recent_responses_are_kept(connect):
    raw = RawSession(connect())
    ids = [response.response_id for response in raw.execute(sql_plan(LARGE))]
    with pytest.raises(grpc.RpcError, match="POSITION_NOT_AVAILABLE"):
        list(raw.reattach(after=ids[0]))
    assert [response.response_id for response in raw.reattach(after=ids[-3])] == ids[-2:]
    raw.release(release_all={})


def test_an_endless_result_streams_to_a_client_that_stops_reading(connect):
    spark = connect()
    rows = spark.range(10**15).toLocalIterator()
    assert [next(rows).id for _ in range(3)] == [0, 1, 2]
    assert spark.range(5).count() == 5
    assert len(spark.interruptAll()) == 1


@pytest.mark.parametrize("interrupt", [lambda spark: spark.interruptAll(), lambda spark: spark.interruptTag("slow")])
def test_interrupting_stops_a_query_and_not_the_session(connect, interrupt):
    spark = connect()
    frame = spark.sql(ENDLESS)

    def run():
        spark.addTag("slow")
        frame.collect()

    with ThreadPoolExecutor() as pool:
        query = pool.submit(run)
        while not interrupt(spark):
            assert spark.interruptTag("other") == []
            time.sleep(0.01)
        with pytest.raises(PySparkException, match="OPERATION_CANCELED"):
            query.result()
    assert spark.range(2).count() == 2


def compressed_plan(data):
    operation = {"data": data, "op_type": "OP_TYPE_RELATION", "compression_codec": "COMPRESSION_CODEC_ZSTD"}
    return proto.Plan(compressed_operation=operation)


def test_reads_compressed_plans(connect):
    data = zstandard.compress(sql_plan("SELECT 42" + " " * 500_000).root.SerializeToString())
    assert first_column(RawSession(connect()).execute(compressed_plan(data))).to_pylist() == [42]
    with pytest.raises(grpc.RpcError, match="CANNOT_PARSE"):
        list(RawSession(connect()).execute(compressed_plan(data[:-5])))


def nested_limits(depth):
    """The bytes of `range(1).limit(1).limit(1)...`, which Python's protobuf would take quadratic time to build."""
    parts = [proto.Relation(range={"end": 1, "step": 1}).SerializeToString()]
    size = len(parts[0])
    one_row = proto.Limit(limit=1).SerializeToString()
    for _ in range(depth):
        for before, field in ((one_row, proto.Limit.INPUT_FIELD_NUMBER), (b"", proto.Relation.LIMIT_FIELD_NUMBER)):
            varint = UInt64Value(value=size).SerializeToString()[1:]
            parts.append(before + bytes([field << 3 | 2]) + varint)
            size += len(parts[-1])
    return compressed_plan(zstandard.compress(b"".join(reversed(parts))))


def test_a_plan_runs_up_to_the_depth_limit_and_is_refused_past_it(connect):
    assert first_column(RawSession(connect()).execute(nested_limits(15_000))).to_pylist() == [0]
    for depth in (25_000, 40_000):
        with pytest.raises(grpc.RpcError, match="more than 20000"):
            list(RawSession(connect()).execute(nested_limits(depth)))


def test_refuses_a_jar_by_name(connect, tmp_path):
    jar = tmp_path / "library.jar"
    jar.write_bytes(b"PK")
    with pytest.raises(Exception, match=r"jars/library\.jar"):
        connect().addArtifact(str(jar))
