### Handing in, and the class table.
