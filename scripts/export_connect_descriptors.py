"""Writes the descriptors of Spark Connect's messages, taken from the PySpark client, for protoc to compile."""

import sys
from pathlib import Path

from google.protobuf.descriptor import FileDescriptor
from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet, FileOptions
from google.rpc import error_details_pb2, status_pb2
from pyspark.sql.connect.proto import base_pb2

# The engine only refuses these requests by name, so their fields would cost build time for nothing.
REFUSED_FILES = {"spark/connect/ml.proto", "spark/connect/pipelines.proto"}


def collect(file: FileDescriptor, collected: dict[str, FileDescriptorProto]) -> None:
    """Adds a file after the files that it imports."""
    for dependency in file.dependencies:
        collect(dependency, collected)
    collected.setdefault(file.name, FileDescriptorProto.FromString(file.serialized_pb))


def shrink(file: FileDescriptorProto) -> None:
    # Parsing by reflection runs inside the optimised library, and the generated code builds sooner.
    file.options.optimize_for = FileOptions.CODE_SIZE
    if file.name in REFUSED_FILES:
        for message in file.message_type:
            for part in ("field", "nested_type", "oneof_decl"):
                message.ClearField(part)


def main(output: Path) -> None:
    files: dict[str, FileDescriptorProto] = {}
    for module in (base_pb2, status_pb2, error_details_pb2):
        collect(module.DESCRIPTOR, files)
    for name, file in files.items():
        if not name.startswith("google/protobuf/"):
            shrink(file)
    output.write_bytes(FileDescriptorSet(file=files.values()).SerializeToString())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
