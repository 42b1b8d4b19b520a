"""Results for a pipeline: JUnit XML, and the summary and annotations of GitHub Actions."""
