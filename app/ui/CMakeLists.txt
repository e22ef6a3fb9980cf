# The window. It shows state and sends intents.
add_subdirectory(widgets)
add_subdirectory(files)
add_subdirectory(teach)
add_subdirectory(latency)
add_subdirectory(what_if)
add_subdirectory(workbench)
add_subdirectory(window)
