# A stored fact that says where the speaker lives. Its line breaks do not count.
lives_in: '(?:我们?|用户)(?:现在|目前)?(?:住在|家在|家住在?|搬到了?)(?P<town>[\u4e00-\u9fff]{2,6}?)(?:市|了|[，。！,.]|$)'
