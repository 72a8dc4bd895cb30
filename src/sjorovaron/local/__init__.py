"""Hosts tables inside a browser, under Pyodide in a Web Worker. Its other half is web/static/js/transport/local."""
