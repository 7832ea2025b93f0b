textures/courtyard/sky
{
	surfaceparm sky
	skyParms - 512 -
	{
		map textures/courtyard/clouds.jpg
		tcMod scale 3 3
		tcMod scroll 0.01 0.02
	}
}

textures/courtyard/water
{
	surfaceparm water
	cull none
	{
		map textures/courtyard/clouds.jpg
		blendFunc blend
		rgbGen const ( 0.3 0.65 0.75 )
		alphaGen const 0.6
		tcMod turb 0 0.08 0 0.2
	}
}
