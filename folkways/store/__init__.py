"""The run folder: a manifest, journals that are appended to, and Parquet files sealed from them."""
