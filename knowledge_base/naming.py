def sentence_text(m): return ""
def similar(m,n): return []
def likely_next(t): return "walk"
