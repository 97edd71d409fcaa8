name: Admin
summary: Getting through paperwork and bureaucracy.
education: true
