# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
name: "5e-2024"
extends: 5e
description: The fifth edition as revised in 2024, after the System Reference Document 5.2.
