import type { PyodideConfig } from "pyodide";

type Module = Awaited<ReturnType<NonNullable<PyodideConfig["createPyodideModule"]>>>;

export default function createPyodideModule(
  settings: object,
): Promise<Module & { growMemory(bytes: number): void }>;
