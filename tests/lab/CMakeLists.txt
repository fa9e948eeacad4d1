vimanam_tests(lab vimanam_ai vimanam_lab)
