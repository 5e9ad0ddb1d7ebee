"""A campaign of wards and watches. It starts scenes, and takes their results back."""
