"""The writers: each turns a `Doc` of either language into one format. `records.WRITERS` lists those of records."""
