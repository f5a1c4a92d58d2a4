find_package(libjpeg-turbo 3 REQUIRED)
find_package(OpenEXR REQUIRED)

rushlight_test(export SOURCES picture_file_test.cpp LINK rushlight_export libjpeg-turbo::turbojpeg OpenEXR::OpenEXR)
