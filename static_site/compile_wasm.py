"""Compile the engine's kernels to WebAssembly, from the LLVM that Numba makes of them.

`static_site.engine` runs this as a script, with the module that lists them and the file to write.

Each of its `KERNELS` is exported by its name. It takes the addresses of the workspace and the weights,
then its own integers, all of 64 bits. The module imports one function, `env.milliseconds`.
"""

import importlib
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm  # type: ignore[import-untyped]

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+sign-ext"  # Safari has had all three since 16.4.
_STACK_BYTES = 1 << 20

# What `machine.nanoseconds` calls, before Python 3.13 and since.
_CLOCK = """
declare double @milliseconds() "wasm-import-module"="env" "wasm-import-name"="milliseconds"

define i64 @_PyTime_GetPerfCounter() {
  %milliseconds = call double @milliseconds()
  %nanoseconds = fmul double %milliseconds, 1.0e6
  %whole = fptosi double %nanoseconds to i64
  ret i64 %whole
}

define i32 @PyTime_PerfCounterRaw(ptr %reading) {
  %now = call i64 @_PyTime_GetPerfCounter()
  store i64 %now, ptr %reading
  ret i32 0
}
"""

# A Numba function takes places for its result and for an exception, and returns a status.
_EXPORT = """
declare i32 @"{symbol}"(ptr, ptr, {types})

define i64 @{name}({parameters}) {{
  %work = inttoptr i64 %work_address to ptr
  %weights = inttoptr i64 %weights_address to ptr
  %result = alloca i64
  %exception = alloca ptr
  %status = call i32 @"{symbol}"(ptr %result, ptr %exception, {arguments})
  %failed = icmp ne i32 %status, 0
  br i1 %failed, label %fail, label %answer
fail:
  call void @llvm.trap()
  unreachable
answer:
  %value = load i64, ptr %result
  ret i64 %value
}}
"""


def _export(name: str, kernel: Any, records: tuple[str, ...]) -> str:
    (compiled,) = kernel.overloads.values()
    numbers = [f"i64 %number{index}" for index in range(len(compiled.signature.args) - len(records))]
    arguments = [*(f"ptr %{record}" for record in records), *numbers]
    return _EXPORT.format(
        name=name,
        symbol=compiled.fndesc.mangled_name,
        parameters=", ".join(["i64 %work_address", "i64 %weights_address", *numbers]),
        types=", ".join(argument.split()[0] for argument in arguments),
        arguments=", ".join(arguments),
    )


def _parse(source: str, machine: Any) -> Any:
    # WebAssembly has no common symbols.
    module = llvm.parse_assembly(source.replace("= common ", "= internal "))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    return module


def _object_code(kernels: Mapping[str, Any]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3)
    module = _parse(_CLOCK, machine)
    for name, (kernel, records) in kernels.items():
        # The export goes first, because linking leaves out a kernel that nothing calls yet.
        module.link_in(_parse(_export(name, kernel, records), machine))
        (source,) = kernel.inspect_llvm().values()
        module.link_in(_parse(source, machine))
    # The optimiser can then drop whatever only Python would have called.
    for function in module.functions:
        if not function.is_declaration and function.name not in kernels:
            function.linkage = "internal"
    module.verify()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def main(module: str, target: Path) -> None:
    kernels = importlib.import_module(module).KERNELS
    code = target.with_suffix(".o")
    code.write_bytes(_object_code(kernels))
    linker = [sys.executable, "-m", "ziglang", "wasm-ld", "--no-entry", "--strip-all"]
    # With the stack first, overflowing it stops the search and cannot damage any data.
    stack = ["--stack-first", "-z", f"stack-size={_STACK_BYTES}"]
    exports = [f"--export={name}" for name in kernels]
    subprocess.run([*linker, *stack, *exports, code, "-o", target], check=True)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
