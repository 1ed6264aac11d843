# What a model's tools did, for when the model fails before it has said so.
remembered: "I saved that to memory."
forgotten: "I erased that from memory."
other: "I did {deed}."
then_failed: "After that the language model failed, so I did nothing more."
