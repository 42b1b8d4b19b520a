"""These modules write results for a pipeline: JUnit XML, and GitHub's summary and annotations."""
