vimanam_tests(probability vimanam_ai)
