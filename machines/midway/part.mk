$(call unit_tests,machines/midway,machines/midway/model/video.c)
