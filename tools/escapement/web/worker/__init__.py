"""Our Python inside a page: Pyodide, in a Worker. `static/python.js` is the page's end."""
