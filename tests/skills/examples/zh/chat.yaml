takes: {rabbit怎么拼: R，A，B，B，I，T}
leaves: [苹果的英文怎么拼？, 尴尬两个字怎么写？]
