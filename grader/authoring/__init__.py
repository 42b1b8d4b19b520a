"""The author's work: starting a course, generating cases, proving it sound, handing it out."""
