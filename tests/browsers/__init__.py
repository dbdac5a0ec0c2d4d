"""The built browser edition, in real browsers. `.ci/run` builds it and runs these."""
