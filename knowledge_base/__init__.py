"""The known actions, and how they are made and found."""

import os

# These libraries read their switches as they are first imported, and would otherwise report to their makers.
os.environ |= {"ORT_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
