rushlight_test(graph SOURCES plan_test.cpp LINK rushlight_graph)
