"""What a person can do, and what doing it will lead to. Every surface only lays this out."""
