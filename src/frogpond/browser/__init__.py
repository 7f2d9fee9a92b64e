"""The service inside a page's worker, on Pyodide: an IndexedDB store, and the engine as WebAssembly."""
